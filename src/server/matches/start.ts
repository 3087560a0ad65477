import { games } from '../../games';
import { firstSeats, tableSizeOf } from '../../games/game';
import { pick } from '../../games/random';
import { LIFETIMES, MINUTE, ROOM_CODE_LENGTH, ROOM_ID_LENGTH } from '../../protocol/constants';
import type { Core } from '../platform/core';
import type { Transaction } from '../storage/database';
import { newRoomId } from '../platform/ids';
import type { Limit } from '../platform/throttle';
import { beginTurn } from './clocks';
import { hasSeat, peopleIn, seatOf, turnAt } from './match';
import type { Match, Player } from './match';
import { knownToTeachers } from './names';
import { refuseClosedGame } from './on-offer';
import type { Seats } from './seats';
import type { MatchStore } from './store';
import type { Timing } from './stored';
import { withTableRules } from './table';

/** Every request for a seat counts, as each can leave a row behind. */
export const NEW_MATCHES: Limit = { name: 'new-match', max: 600, windowMs: MINUTE };

/** A list that is shorter than the game has seats leaves the rest empty. */
interface Setup
  extends Pick<Match, 'gameType' | 'source' | 'terms' | 'players'>, Partial<Pick<Match, 'bots'>> {
  /** This is the position to begin from. A game that `isDealtByBot` must be given one, from the dealer. */
  start?: unknown;
  /** This is given for a match that begins without its players having asked, as in a tournament. */
  awaySince?: Timing['awaySince'];
  nextUp?: Timing['nextUp'];
}

function waitingTimeOf({ pace, source }: Match): number | null {
  if (pace === 'days') return LIFETIMES.waitingRoomOverDays;
  // A live search has no limit while its player is connected.
  return source === 'private' ? LIFETIMES.waitingRoom : null;
}

/** Carries over the deal that a room's host has been shown, and any move that they have made. */
function withOpening(match: Match, { start, position, moves, movers, turn, terms, timing }: Match): Match {
  return {
    ...match,
    ...{ start, position, moves, movers, turn },
    terms: { ...match.terms, favoured: terms.favoured },
    timing: { ...match.timing, hasMoved: timing.hasMoved },
  };
}

/** Every match is made here. Callers must have locked the players and freed their slots. */
export class Starter {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly seats: Seats,
  ) {}

  /** Opens a room in which its host waits for the other players. */
  openRoom(tx: Transaction, host: Player, setup: Omit<Setup, 'players'>): Promise<Match> {
    const match = this.newMatch({ ...setup, players: [host] });
    return this.insert(tx, { ...match, timing: { ...match.timing, turnMs: waitingTimeOf(match) } });
  }

  /** Seats more players in a room that still has to wait for others. */
  fillRoom(tx: Transaction, room: Match, players: Match['players']): Promise<Match> {
    return this.saveInRoom(tx, room, { ...room, players });
  }

  /** Starts a match with everyone seated: in a room where some of them have waited, or else in a new one. */
  startMatch(tx: Transaction, setup: Setup, room?: Match): Promise<Match> {
    const dealt = this.newMatch(setup);
    const begun = room?.pace === 'days' && room.source === 'private' ? withOpening(dealt, room) : dealt;
    const match = beginTurn({ ...withTableRules(begun), status: 'playing' }, this.core.now());
    if (!room) return this.insert(tx, match);
    const awaySince = match.players.map((player) =>
      player && hasSeat(room, player.id) ? room.timing.awaySince[seatOf(room, player.id)]! : null,
    );
    return this.saveInRoom(tx, room, {
      ...match,
      id: room.id,
      createdAt: room.createdAt,
      terms: { ...match.terms, startedAt: match.createdAt },
      timing: { ...match.timing, awaySince, nextUp: room.timing.nextUp?.filter((id) => !hasSeat(match, id)) },
    });
  }

  private async saveInRoom(tx: Transaction, room: Match, changed: Match): Promise<Match> {
    const players = await knownToTeachers(tx, changed.players);
    const saved = await this.store.save(tx, room, { ...changed, players });
    for (const { userId } of peopleIn(saved)) if (!hasSeat(room, userId)) this.seats.take(tx, userId, saved);
    return saved;
  }

  private async insert(tx: Transaction, unnamed: Match): Promise<Match> {
    await refuseClosedGame(this.core, tx.sql, unnamed);
    const length = unnamed.source === 'private' ? ROOM_CODE_LENGTH : ROOM_ID_LENGTH;
    const players = await knownToTeachers(tx, unnamed.players);
    for (;;) {
      const match = { ...unnamed, players, id: newRoomId(length) };
      if (!(await this.store.insert(tx, match))) continue;
      for (const { userId } of peopleIn(match)) this.seats.take(tx, userId, match);
      return match;
    }
  }

  /**
   * A live match is dealt afresh when it begins, even in a room that has been waiting, or a host could open rooms
   * until a deal suited them. A deal may favour a seat, which is chosen by lot unless the terms name one.
   */
  private newMatch({ gameType, source, terms, ...given }: Setup): Match {
    const { random, now } = this.core;
    const game = games[gameType];
    const seats = firstSeats(tableSizeOf(game, terms.options));
    const favoured = game.startVaries && (terms.favoured ?? pick(seats, random));
    const start = given.start ?? game.start(random, favoured, terms.options);
    const clock = terms.timeControl?.clock;
    return {
      id: '',
      gameType,
      source,
      pace: terms.daysPerMove ? 'days' : 'live',
      status: 'waiting',
      version: 1,
      players: seats.map((seat) => given.players[seat] ?? null),
      bots: seats.map((seat) => given.bots?.[seat] ?? null),
      teams: game.teams?.(start) ?? seats,
      terms: { ...terms, favoured },
      start,
      position: start,
      moves: [],
      movers: [],
      turn: turnAt(gameType, start),
      timing: {
        clock: clock ? { left: seats.map(() => clock.initial), increment: clock.increment } : null,
        turnMs: null,
        turnSince: now(),
        awaySince: seats.map((seat) => given.awaySince?.[seat] ?? null),
        hasMoved: seats.map(() => false),
        nextUp: given.nextUp,
      },
      places: null,
      reason: null,
      awards: seats.map(() => null),
      createdAt: now(),
      finishedAt: null,
    };
  }
}
