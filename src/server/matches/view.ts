// These functions give a match as clients are sent it. Most of it is the same for everyone, so that part can be encoded once.
import { games } from '../../games';
import { CHANCE, boardOf, seenBy } from '../../games/game';
import type { Seat } from '../../games/game';
import type { RoomState, WatchedState } from '../../protocol/room';
import type { Core } from '../platform/core';
import { clocksAt, turnLeft } from './clocks';
import { shownTo } from './in-tournament';
import {
  inSeconds,
  isBinding,
  isOnline,
  isUnderway,
  levelOf,
  moverIn,
  nextSeat,
  seatOf,
  seriesOf,
  soloOpponentOf,
  takesFirstMove,
  winningSeat,
} from './match';
import type { Match } from './match';
import { isFriendly } from './over-days';
import { computerLevelIn, standInFor } from './table';

type ViewContext = Pick<Core, 'now' | 'settings'>;

type Seen = Pick<RoomState, 'board' | 'position' | 'moves'>;

const hasSecrets = ({ gameType }: Match): boolean =>
  'view' in games[gameType] || 'viewMove' in games[gameType];

/** Returns the parts that differ from seat to seat in a game with secrets. A null seat is a watcher. */
function seenFrom({ gameType, position, moves }: Match, seat: Seat | null): Seen {
  const game = games[gameType];
  const seen = seenBy(game, position, seat);
  return {
    board: boardOf(game, seen),
    position: game.board && seen,
    moves: game.viewMove ? moves.map((move) => game.viewMove!(move, seat)) : moves,
  };
}

const isAlternating = ({ movers, players }: Match): boolean =>
  players.length === 2 && movers.every((mover, ply) => mover === ply % 2);

/** A draw that the board does not show is a resignation, or time running out, against a side that could not have won. */
export function detailOf({ gameType, position, reason }: Match): string | undefined {
  if (reason !== 'line' && reason !== 'draw') return undefined;
  const outcome = games[gameType].outcome(position);
  return outcome || reason === 'line' ? outcome?.detail : 'insufficient_material';
}

export function sharedView({ now, settings }: ViewContext, match: Match): Partial<RoomState> {
  const game = games[match.gameType];
  const { colors } = game;
  const { timing, terms, status } = match;
  function byColor<T>(value: (seat: Seat) => T): Record<string, T> {
    const values: Record<string, T> = {};
    for (let seat = 0; seat < match.players.length; seat++) values[colors[seat]!] = value(seat);
    return values;
  }
  const instant = now();
  const underway = isUnderway(match);
  const clocks = clocksAt(match, instant);
  const clock = terms.timeControl?.clock;
  const series = terms.series && seriesOf(match);
  const [mover, winning] = [moverIn(match), winningSeat(match)];
  const winner = winning === null ? null : colors[winning];
  // No team is stored for an empty seat, and people choose their partners by those seats.
  const teams = game.teams?.(match.start);
  const shown = hasSecrets(match) ? undefined : seenFrom(match, null);

  const away: RoomState['away'] = {};
  for (const [seat, since] of timing.awaySince.entries())
    if (status === 'playing' && since !== null)
      away[colors[seat]!] =
        underway && !timing.table ? Math.max(0, since + settings.graceMs - instant) : null;

  const standIns: RoomState['standIns'] = timing.table && {};
  if (standIns)
    for (const seat of match.players.keys()) {
      const reason = standInFor(match, seat);
      if (reason) standIns[colors[seat]!] = reason;
    }

  return {
    roomId: match.id,
    gameType: match.gameType,
    kind: match.source,
    level: levelOf(match),
    status,
    version: match.version,
    board: shown?.board,
    ply: match.moves.length,
    moves: shown?.moves,
    currentTurn: mover === CHANCE ? 'chance' : colors[mover],
    players: byColor((seat) => match.players[seat]?.id ?? null),
    names: byColor((seat) => match.players[seat]?.name ?? null),
    avatars: byColor((seat) => match.players[seat]?.avatar ?? null),
    winner,
    winnerColor: winner,
    winningPositions: match.reason === 'line' ? (game.outcome(match.position)?.cells ?? []) : [],
    reason: match.reason,
    underway,
    clocks: clocks && byColor((seat) => clocks[seat]!),
    turnLeft: status === 'playing' ? turnLeft(timing, instant) : null,
    away,
    rated: terms.rated,
    // The rest are left out unless they apply, because a state is sent twice for every move.
    position: shown?.position,
    fen: game.fen?.(match.position),
    startPosition: terms.retryOf && match.start,
    detail: detailOf(match),
    drawnAfter: timing.drawnAfter,
    movers: isAlternating(match) ? undefined : match.movers,
    bots:
      isOnline(match) && (standIns || match.bots.some(Boolean))
        ? byColor((seat) => computerLevelIn(match, seat))
        : undefined,
    standIns,
    nextUp: timing.nextUp?.length ? timing.nextUp : undefined,
    teams: teams && byColor((seat) => teams[seat]!),
    places: match.places ? byColor((seat) => match.places![seat]!) : undefined,
    pace: match.pace === 'live' ? undefined : match.pace,
    daysPerMove: terms.daysPerMove,
    friendly: isFriendly(match) || undefined,
    takesFirstMove: (status === 'waiting' && mover === 0 && takesFirstMove(match)) || undefined,
    options: terms.options,
    retryOf: terms.retryOf,
    tournament: terms.tournament,
    opponent: soloOpponentOf(match),
    allowGuests: terms.allowGuests,
    allowInvite: terms.allowInvite,
    allowComputer: terms.allowComputer,
    assisted: terms.assisted,
    takeBacks: timing.takeBacks,
    binding: isBinding(match) || undefined,
    rematchId: timing.rematchId,
    clock: clock && inSeconds(clock),
    ratings: terms.ratings && byColor((seat) => terms.ratings?.[seat] ?? null),
    series: series && { wins: byColor((seat) => series.wins[seat]!), draws: series.draws },
    drawOffer: status === 'playing' && timing.draw?.isOpen ? colors[timing.draw.by] : undefined,
    takeBackOffer:
      status === 'playing' && timing.takeBackRequest?.isOpen ? colors[timing.takeBackRequest.by] : undefined,
    waited: status === 'waiting' ? instant - match.createdAt : undefined,
  };
}

export function seatView(match: Match, seat: Seat): Partial<RoomState> {
  const game = games[match.gameType];
  const own = {
    myColor: game.colors[seat],
    yourColor: game.colors[seat],
    opponentId: match.players[nextSeat(match, seat)]?.id ?? null,
    opponentColor: game.colors[nextSeat(match, seat)],
    award: match.awards[seat],
    invitee: match.terms.invitee,
  };
  return hasSecrets(match) ? { ...own, ...seenFrom(match, seat) } : own;
}

export const playerView = (context: ViewContext, match: Match, userId: string): RoomState =>
  Object.assign(
    sharedView(context, shownTo(match, userId)),
    seatView(match, seatOf(match, userId)),
  ) as RoomState;

const NO_SEAT = { myColor: null, yourColor: null, opponentId: null, opponentColor: null, award: null };

/** A state names the match's tournament and its rematch. A watcher is told of each only if they may go there. */
export interface WatcherLinks {
  tournament?: boolean;
  rematch?: boolean;
}

export const watcherView = (context: ViewContext, match: Match, links: WatcherLinks = {}): WatchedState =>
  ({
    ...sharedView(context, match),
    ...seenFrom(match, null),
    ...NO_SEAT,
    tournament: links.tournament ? match.terms.tournament : undefined,
    rematchId: links.rematch ? match.timing.rematchId : undefined,
  }) as WatchedState;
