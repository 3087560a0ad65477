import { games } from '../../games';
import { SEATS } from '../../games/game';
import { pick } from '../../games/random';
import { LIFETIMES, MINUTE, ROOM_CODE_LENGTH, ROOM_ID_LENGTH } from '../../protocol/constants';
import type { Core } from '../platform/core';
import type { Transaction } from '../platform/db/database';
import { newRoomId } from '../platform/ids';
import type { Limit } from '../platform/throttle';
import { beginTurn } from './clocks';
import type { Dealer } from './dealer';
import { hasSeat, peopleIn, seatOf } from './match';
import type { Match, Player, Timing } from './match';
import type { Seats } from './seats';
import type { MatchStore } from './store';

/** Every request for a seat counts, as each can leave a row behind. */
export const NEW_MATCHES: Limit = { name: 'new-match', max: 600, windowMs: MINUTE };

type Setup = Pick<Match, 'gameType' | 'source' | 'terms' | 'players'> &
  Partial<Pick<Match, 'level' | 'start'>> & {
    /** For a match that begins without its players having asked. */
    awaySince?: Timing['awaySince'];
  };

/** The only way a match comes to be. Callers hold the players, and have freed their seats. */
export class Starter {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly seats: Seats,
    private readonly dealer: Dealer,
  ) {}

  /** A room in which one player waits for another. */
  openRoom(tx: Transaction, host: Player, setup: Omit<Setup, 'players'>): Promise<Match> {
    const match = this.newMatch({ ...setup, players: [host, null] });
    // A search has no limit while its player is connected.
    const turnMs = setup.source === 'private' ? LIFETIMES.waitingRoom : null;
    return this.insert(tx, { ...match, timing: { ...match.timing, turnMs } });
  }

  /** Starts a match with everyone seated: in a room where one of them has waited, or else in a new one. */
  async startMatch(tx: Transaction, setup: Setup, room?: Match): Promise<Match> {
    const { gameType, terms } = setup;
    const start = setup.start ?? (terms.options && this.dealer.take(gameType, terms.options));
    const match = beginTurn({ ...this.newMatch({ ...setup, start }), status: 'playing' }, this.core.now());
    if (!room) return this.insert(tx, match);

    const awayInRoom = (player: Player | null): number | null =>
      player && hasSeat(room, player.id) ? room.timing.awaySince[seatOf(room, player.id)] : null;
    const awaySince = [awayInRoom(match.players[0]), awayInRoom(match.players[1])] as const;
    const { id, createdAt } = room;
    const started = await this.store.save(tx, room, {
      ...match,
      id,
      createdAt,
      terms: { ...match.terms, startedAt: match.createdAt },
      timing: { ...match.timing, awaySince },
    });
    for (const { userId } of peopleIn(started))
      if (!hasSeat(room, userId)) this.seats.take(tx, userId, started);
    return started;
  }

  private async insert(tx: Transaction, unnamed: Match): Promise<Match> {
    const length = unnamed.source === 'private' ? ROOM_CODE_LENGTH : ROOM_ID_LENGTH;
    for (;;) {
      const match = { ...unnamed, id: newRoomId(length) };
      if (!(await this.store.insert(tx, match))) continue;
      for (const { userId } of peopleIn(match)) this.seats.take(tx, userId, match);
      return match;
    }
  }

  /**
   * Unless it is given a start it is dealt one, even in a room that has been waiting, or a host could open rooms
   * until a deal suited them. A deal may favour a seat, which is chosen by lot unless the terms name one.
   */
  private newMatch({
    gameType,
    source,
    terms,
    players,
    level = null,
    start: given,
    awaySince = [null, null],
  }: Setup): Match {
    const { random, now } = this.core;
    const game = games[gameType];
    const favoured = game.startVaries && (terms.favoured ?? pick(SEATS, random));
    const start = given ?? game.start(random, favoured, terms.options);
    const clock = terms.timeControl?.clock;
    return {
      id: '',
      gameType,
      source,
      level,
      status: 'waiting',
      version: 1,
      players,
      terms: { ...terms, favoured },
      start,
      position: start,
      moves: [],
      movers: [],
      timing: {
        clock: clock ? { left: [clock.initial, clock.initial], increment: clock.increment } : null,
        turnMs: null,
        turnSince: now(),
        awaySince,
        hasMoved: [false, false],
      },
      winner: null,
      reason: null,
      awards: [null, null],
      createdAt: now(),
      finishedAt: null,
    };
  }
}
