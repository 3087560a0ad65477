import { games } from '../../games';
import { SEATS, boardOf, otherSeat, seenBy } from '../../games/game';
import type { Seat } from '../../games/game';
import { SECOND } from '../../protocol/constants';
import type { RoomState, WatchedState } from '../../protocol/room';
import { clocksAt, isBinding, isRated, isUnderway, seatToMove, seriesOf, turnLeft } from './match';
import type { Match } from './match';

/** The match as a seat sees it, or with null as a watcher does. */
export function viewOf(match: Match, seat: Seat, now: number, graceMs: number): RoomState;
export function viewOf(match: Match, seat: null, now: number, graceMs: number): WatchedState;
export function viewOf(
  match: Match,
  seat: Seat | null,
  now: number,
  graceMs: number,
): RoomState | WatchedState {
  const game = games[match.gameType];
  const { colors } = game;
  const { timing, terms, status } = match;
  const byColor = <T>(value: (seat: Seat) => T): Record<string, T> => ({
    [colors[0]]: value(0),
    [colors[1]]: value(1),
  });
  const colorOf = (each: Seat | null): string | null => (each === null ? null : colors[each]);
  const opponent = seat === null ? null : otherSeat(seat);
  const underway = isUnderway(match);
  const position = seenBy(game, match.position, seat);
  const clocks = clocksAt(match, now);
  const series = terms.series && seriesOf(match);

  const away: RoomState['away'] = {};
  for (const each of status === 'playing' ? SEATS : []) {
    const since = timing.awaySince[each];
    if (since !== null) away[colors[each]] = underway ? Math.max(0, since + graceMs - now) : null;
  }

  return {
    roomId: match.id,
    gameType: match.gameType,
    kind: match.kind,
    level: match.level,
    status,
    version: match.version,
    board: boardOf(game, position),
    ply: match.moves.length,
    moves: match.moves,
    currentTurn: colors[seatToMove(match)],
    players: byColor((each) => match.players[each]?.id ?? null),
    names: byColor((each) => match.players[each]?.name ?? null),
    myColor: colorOf(seat),
    yourColor: colorOf(seat),
    opponentId: opponent === null ? null : (match.players[opponent]?.id ?? null),
    opponentColor: colorOf(opponent),
    winner: colorOf(match.winner),
    winnerColor: colorOf(match.winner),
    winningPositions: match.reason === 'line' ? (game.outcome(match.position)?.cells ?? []) : [],
    reason: match.reason,
    underway,
    clocks: clocks && byColor((each) => clocks[each]),
    turnLeft: status === 'playing' ? turnLeft(timing, now) : null,
    away,
    award: seat === null ? null : match.awards[seat],
    rated: isRated(match),
    // The rest are left out unless they apply, because a state is sent twice for every move.
    position: game.board && position,
    movers: match.movers.every((mover, ply) => mover === ply % 2) ? undefined : match.movers,
    retryOf: terms.retryOf,
    assisted: terms.assisted,
    binding: isBinding(match) || undefined,
    rematchId: timing.rematchId,
    clock: terms.clock && {
      initial: terms.clock.initial / SECOND,
      increment: terms.clock.increment / SECOND,
    },
    ratings: terms.ratings && byColor((each) => terms.ratings?.[each] ?? null),
    series: series && { wins: byColor((each) => series.wins[each]), draws: series.draws },
    drawOffer: status === 'playing' && timing.draw?.isOpen ? colors[timing.draw.by] : undefined,
    waited: status === 'waiting' ? now - match.createdAt : undefined,
    invitee: seat === null ? undefined : terms.invitee,
  } as RoomState | WatchedState;
}
