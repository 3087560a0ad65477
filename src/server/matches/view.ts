import { games } from '../../games';
import { SEATS, otherSeat } from '../../games/game';
import type { Seat } from '../../games/game';
import type { RoomState } from '../../protocol/room';
import { clocksAt, isUnderway, seatToMove, turnLeft } from './match';
import type { Match } from './match';

export function viewOf(match: Match, seat: Seat, now: number, graceMs: number): RoomState {
  const game = games[match.gameType];
  const { colors } = game;
  const byColor = <T>(value: (seat: Seat) => T): Record<string, T> => ({
    [colors[0]]: value(0),
    [colors[1]]: value(1),
  });
  const winner = match.winner === null ? null : colors[match.winner];
  const underway = isUnderway(match);
  const clocks = clocksAt(match, now);

  const away: RoomState['away'] = {};
  for (const each of match.status === 'playing' ? SEATS : []) {
    const since = match.timing.awaySince[each];
    if (since !== null) away[colors[each]] = underway ? Math.max(0, since + graceMs - now) : null;
  }

  return {
    roomId: match.id,
    gameType: match.gameType,
    kind: match.kind,
    level: match.level,
    status: match.status,
    version: match.version,
    board: game.view(match.position, seat),
    ply: match.moves.length,
    moves: match.moves,
    currentTurn: colors[seatToMove(match)],
    players: byColor((each) => match.players[each]?.id ?? null),
    names: byColor((each) => match.players[each]?.name ?? null),
    myColor: colors[seat],
    yourColor: colors[seat],
    opponentId: match.players[otherSeat(seat)]?.id ?? null,
    opponentColor: colors[otherSeat(seat)],
    winner,
    winnerColor: winner,
    winningPositions: match.reason === 'line' ? (game.outcome(match.position)?.cells ?? []) : [],
    reason: match.reason,
    underway,
    clocks: clocks && byColor((each) => clocks[each]),
    turnLeft: match.status === 'playing' ? turnLeft(match.timing, now) : null,
    away,
    award: match.awards[seat],
  };
}
