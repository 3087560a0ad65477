import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameType } from '../../../games';
import type { Options } from '../../../games/game';
import { usualClock } from '../../../protocol/clocks';
import { FIRST_MOVE_LIMIT } from '../../../protocol/constants';
import type { EventReplies } from '../../../protocol/socket';
import { inMilliseconds } from '../../matches';
import type { Clock, Live, Match, Matches } from '../../matches';
import type { Core } from '../../platform/core';
import type { Caller } from '../../platform/sockets/connection';
import type { Transaction } from '../../storage/database';
import { ratingOf } from '../../results';
import { mayMeet } from '../../people';
import { Arrivals, batchOf } from './arrivals';
import { refuseAfterCallOffs } from './call-offs';
import { possibleOpponents } from './pairing';
import type { Candidate } from './pairing';
import { searchTerms, startPair } from './searches';
import { poolOf, readWaiting } from './waiting';
import type { QueuedPlayer } from './waiting';

interface Search {
  gameType: GameType;
  options?: Options;
  clock?: Clock;
  allowGuests?: boolean;
}

/** Pairs players with random opponents. A game is rated unless one of them is a guest. */
export class Queue {
  private readonly arrivals: Arrivals;

  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
    private readonly live: Live,
  ) {
    this.arrivals = new Arrivals(core.db);
  }

  join(caller: Caller, search: Search): Promise<EventReplies['join-random']> {
    const clock = search.clock ?? inMilliseconds(usualClock(search.gameType, search.options))!;
    const pool = poolOf(search.gameType, search.options, clock);
    return this.live.seat(
      caller,
      search,
      (tx, start) => this.seat(tx, caller.userId, { ...search, clock, pool }, start),
      (work) => this.arrivals.add(pool, caller.userId, work),
    );
  }

  /**
   * Pairs players who have now waited long enough for the gap between their ratings. The later arrival moves
   * to the other's room.
   */
  async pairWaiting(waiting: QueuedPlayer[]): Promise<void> {
    for (const queued of waiting.toSorted((a, b) => b.since - a.since)) {
      await nextTurn();
      if (!(await this.hasOpponent(queued, waiting))) continue;
      await this.matches.dealer.withDeal(queued, queued.userId, (start) =>
        this.core.db.transaction((tx) => this.moveToHost(tx, queued, start)),
      );
    }
  }

  private async seat(
    tx: Transaction,
    userId: string,
    { gameType, options, clock, pool, allowGuests = false }: Search & { clock: Clock; pool: string },
    start: unknown,
  ): Promise<Match> {
    const { seats, starter } = this.matches;
    const isWanted = ({ source, status, terms, ...match }: Match): boolean =>
      source === 'random' &&
      poolOf(match.gameType, terms.options, terms.timeControl?.clock) === pool &&
      (status === 'playing' || !terms.rated || Boolean(terms.allowGuests) === allowGuests);
    const { player, kept } = await seats.keepOrVacate(tx, userId, isWanted);
    if (kept) return kept;
    const now = this.core.now();
    const [rating] = await Promise.all([
      ratingOf(tx, userId, gameType, now),
      refuseAfterCallOffs(tx, userId, now),
    ]);
    const { isGuest, classId } = player;
    const candidate = { userId, rating, since: now, isGuest, allowsGuests: isGuest || allowGuests, classId };
    const host = await this.takeOpponentOrWait(tx, candidate, pool);
    if (host) return startPair(tx, starter, host, { ...candidate, player }, start);
    const terms = { ...searchTerms(candidate, options), timeControl: { firstMove: FIRST_MOVE_LIMIT, clock } };
    return starter.openRoom(tx, player, { gameType, source: 'random', terms });
  }

  private async moveToHost(tx: Transaction, queued: QueuedPlayer, start: unknown): Promise<Match | void> {
    const { seats } = this.matches;
    tx.lock(queued.pool);
    const { match: own } = await seats.hold(tx, queued.userId);
    if (own?.id !== queued.roomId || own.status !== 'waiting') return;
    const host = await this.takeOpponentOrWait(tx, queued, queued.pool);
    if (!host) return;
    const { player } = await seats.keepOrVacate(tx, queued.userId);
    return startPair(tx, this.matches.starter, host, { ...queued, player }, start);
  }

  private async hasOpponent(queued: QueuedPlayer, waiting: QueuedPlayer[]): Promise<boolean> {
    const samePool = waiting.filter(({ pool }) => pool === queued.pool);
    for (const other of possibleOpponents(queued, samePool, this.core.now()))
      if (await mayMeet(this.core.db, queued.userId, other.userId)) return true;
    return false;
  }

  /**
   * Returns the best opponent with their locked room, or else puts the candidate among those who wait. An opponent
   * is taken off the list before anything is awaited, so that nobody else in the batch can choose them too.
   */
  private async takeOpponentOrWait(
    tx: Transaction,
    candidate: Candidate,
    pool: string,
  ): Promise<(Candidate & { room: Match }) | null> {
    const now = this.core.now();
    const batch = batchOf(tx);
    batch.waiting ??= readWaiting(tx, now).then(({ pairs }) => pairs.filter((each) => each.pool === pool));
    const waiting = await batch.waiting;
    const tried = new Set<Candidate>();
    for (;;) {
      const host = possibleOpponents(candidate, waiting, now).find((each) => !tried.has(each));
      if (!host) break;
      tried.add(host);
      waiting.splice(waiting.indexOf(host), 1);
      if (!(await mayMeet(tx, candidate.userId, host.userId))) {
        waiting.push(host);
        continue;
      }
      const room = await (host.roomId
        ? this.matches.store.lock(tx, host.roomId)
        : batch.rooms.get(host.userId)!);
      // A host in this batch may have lost their socket since they asked, which puts a time limit on their room.
      if (room.status === 'waiting' && (host.roomId || room.timing.turnMs === null)) return { ...host, room };
    }
    waiting.push(candidate);
    return null;
  }
}
