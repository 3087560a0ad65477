// These functions give a match as clients are sent it. Most of it is the same for everyone, so that part can be encoded once.
import { games } from '../../games';
import { boardOf, hasSecrets, seenBy } from '../../games/game';
import type { Seat } from '../../games/game';
import { moversToSend, turnName } from '../../protocol/moved';
import type { Moved } from '../../protocol/moved';
import type { RoomState, WatchedState } from '../../protocol/room';
import type { Core } from '../platform/core';
import { clocksAt, turnLeft } from './clocks';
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
import { shownTo } from './names';
import { isFriendly } from './over-days';
import { computerLevelIn, standInFor } from './table';

type ViewContext = Pick<Core, 'now' | 'settings'>;

type Seen = Pick<RoomState, 'board' | 'position' | 'moves'>;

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

function byColorIn<T>({ gameType, players }: Match, value: (seat: Seat) => T): Record<string, T> {
  const { colors } = games[gameType];
  const values: Record<string, T> = {};
  for (let seat = 0; seat < players.length; seat++) values[colors[seat]!] = value(seat);
  return values;
}

function clocksOf(match: Match, instant: number): RoomState['clocks'] {
  const clocks = clocksAt(match, instant);
  return clocks && byColorIn(match, (seat) => clocks[seat]!);
}

/** Returns undefined if nobody is away. */
function awayIn(match: Match, graceMs: number, instant: number): RoomState['away'] | undefined {
  const { gameType, status, timing } = match;
  if (status !== 'playing' || timing.awaySince.every((since) => since === null)) return undefined;
  const hasGrace = isUnderway(match) && !timing.table;
  const away: RoomState['away'] = {};
  for (const [seat, since] of timing.awaySince.entries())
    if (since !== null)
      away[games[gameType].colors[seat]!] = hasGrace ? Math.max(0, since + graceMs - instant) : null;
  return away;
}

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
  const byColor = <T>(value: (seat: Seat) => T): Record<string, T> => byColorIn(match, value);
  const instant = now();
  const clock = terms.timeControl?.clock;
  const series = terms.series && seriesOf(match);
  const [mover, winning] = [moverIn(match), winningSeat(match)];
  const winner = winning === null ? null : colors[winning];
  // No team is stored for an empty seat, and people choose their partners by those seats.
  const teams = game.teams?.(match.start);
  const shown = hasSecrets(game) ? undefined : seenFrom(match, null);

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
    currentTurn: turnName(game, mover),
    players: byColor((seat) => match.players[seat]?.id ?? null),
    names: byColor((seat) => match.players[seat]?.name ?? null),
    avatars: byColor((seat) => match.players[seat]?.avatar ?? null),
    winner,
    winnerColor: winner,
    winningPositions: match.reason === 'line' ? (game.outcome(match.position)?.cells ?? []) : [],
    reason: match.reason,
    underway: isUnderway(match),
    clocks: clocksOf(match, instant),
    turnLeft: status === 'playing' ? turnLeft(timing, instant) : null,
    away: awayIn(match, settings.graceMs, instant) ?? {},
    rated: terms.rated,
    // The rest are left out unless they apply, to keep a state small.
    position: shown?.position,
    fen: game.fen?.(match.position),
    startPosition: terms.retryOf && match.start,
    detail: detailOf(match),
    drawnAfter: timing.drawnAfter,
    movers: moversToSend(match.movers, match.players.length),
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
  return hasSecrets(game) ? { ...own, ...seenFrom(match, seat) } : own;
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

/** Tells whether one move is all that separates two states of a running match, so that `movedView` says it all. */
export function isOnlyAMove(before: Match, after: Match): boolean {
  const game = games[after.gameType];
  const [was, is] = [before.timing, after.timing];
  return (
    (!hasSecrets(game) || game.playOnView !== undefined) &&
    before.status === 'playing' &&
    after.status === 'playing' &&
    after.version === before.version + 1 &&
    after.moves.length === before.moves.length + 1 &&
    was.draw?.isOpen === is.draw?.isOpen &&
    was.takeBackRequest?.isOpen === is.takeBackRequest?.isOpen &&
    (!is.table || after.players.every((_, seat) => standInFor(before, seat) === standInFor(after, seat)))
  );
}

/** Returns the last move as a seat may see it. A null seat is a watcher. */
export function movedView(
  { now, settings }: ViewContext,
  before: Match,
  after: Match,
  seat: Seat | null,
): Moved {
  const game = games[after.gameType];
  const move = after.moves[before.moves.length];
  const instant = now();
  return {
    roomId: after.id,
    version: after.version,
    move: game.viewMove ? game.viewMove(move, seat) : move,
    shown: game.shownBy?.(after.position, move),
    turnLeft: turnLeft(after.timing, instant),
    clocks: clocksOf(after, instant) ?? undefined,
    away: awayIn(after, settings.graceMs, instant),
    underway: (!isUnderway(before) && isUnderway(after)) || undefined,
  };
}
