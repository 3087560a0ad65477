import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameType } from '../../../games';
import type { Options } from '../../../games/game';
import { usualClock } from '../../../protocol/clocks';
import { FIRST_MOVE_LIMIT } from '../../../protocol/constants';
import { inMilliseconds } from '../../matches';
import type { Clock, Match, Matches } from '../../matches';
import type { Core } from '../../platform/core';
import type { Runner, Transaction } from '../../storage/database';
import { ratingOf } from '../../results';
import { mayMeet } from '../../people';
import { refuseAfterCallOffs } from './call-offs';
import { possibleOpponents } from './pairing';
import type { Candidate } from './pairing';
import { searchTerms, startPair } from './searches';
import { poolOf, readQueue } from './waiting';
import type { QueuedPlayer } from './waiting';

/**
 * Two candidates are enough, because the first is nearly always still waiting. If neither is, the next pass
 * looks again.
 */
const MOST_CANDIDATES = 2;

interface Search {
  gameType: GameType;
  options?: Options;
  clock?: Clock;
  allowGuests?: boolean;
}

/** Pairs players with random opponents. A game is rated unless one of them is a guest. */
export class Queue {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
  ) {}

  async join(tx: Transaction, userId: string, search: Search, start: unknown): Promise<Match> {
    const { seats, starter } = this.matches;
    const { gameType, options, allowGuests = false } = search;
    const clock = search.clock ?? inMilliseconds(usualClock(gameType, options));
    const pool = poolOf(gameType, options, clock);
    // Without this, two players who arrive together would each find the queue empty.
    tx.lock(pool);
    const isWanted = ({ source, status, terms, ...match }: Match): boolean =>
      source === 'random' &&
      poolOf(match.gameType, terms.options, terms.timeControl?.clock) === pool &&
      (status === 'playing' || !terms.rated || Boolean(terms.allowGuests) === allowGuests);
    const { player, kept } = await seats.keepOrVacate(tx, userId, isWanted);
    if (kept) return kept;
    const now = this.core.now();
    await refuseAfterCallOffs(tx.sql, userId, now);
    const rating = await ratingOf(tx, userId, gameType, now);
    const { isGuest, classId } = player;
    const candidate = { userId, rating, since: now, isGuest, allowsGuests: isGuest || allowGuests, classId };
    const host = await this.lockOpponentsRoom(tx, candidate, pool);
    if (host) return startPair(tx, starter, host, { ...candidate, player }, start);
    const terms = { ...searchTerms(candidate, options), timeControl: { firstMove: FIRST_MOVE_LIMIT, clock } };
    return starter.openRoom(tx, player, { gameType, source: 'random', terms });
  }

  /**
   * Pairs players who have now waited long enough for the gap between their ratings. The later arrival moves
   * to the other's room.
   */
  async pairWaiting(): Promise<void> {
    const { db } = this.core;
    const waiting = await readQueue(db, this.core.now());
    for (const queued of waiting.toSorted((a, b) => b.since - a.since)) {
      await nextTurn();
      if ((await this.opponentsFor(db, queued, queued.pool, waiting)).length === 0) continue;
      await this.matches.dealer.withDeal(queued, queued.userId, (start) =>
        db.transaction((tx) => this.moveToHost(tx, queued, start)),
      );
    }
  }

  private async moveToHost(tx: Transaction, queued: QueuedPlayer, start: unknown): Promise<Match | void> {
    const { seats } = this.matches;
    tx.lock(queued.pool);
    const { match: own } = await seats.hold(tx, queued.userId);
    if (own?.id !== queued.roomId || own.status !== 'waiting') return;
    const host = await this.lockOpponentsRoom(tx, queued, queued.pool);
    if (!host) return;
    const { player } = await seats.keepOrVacate(tx, queued.userId);
    return startPair(tx, this.matches.starter, host, { ...queued, player }, start);
  }

  private async opponentsFor(
    runner: Runner,
    candidate: Candidate,
    pool: string,
    waiting: QueuedPlayer[],
  ): Promise<QueuedPlayer[]> {
    const near = possibleOpponents(
      candidate,
      waiting.filter((each) => each.pool === pool),
      this.core.now(),
    );
    const opponents: QueuedPlayer[] = [];
    for (const other of near) {
      if (await mayMeet(runner, candidate.userId, other.userId)) opponents.push(other);
      if (opponents.length === MOST_CANDIDATES) break;
    }
    return opponents;
  }

  private async lockOpponentsRoom(
    tx: Transaction,
    candidate: Candidate,
    pool: string,
  ): Promise<(Candidate & { room: Match }) | null> {
    for (const queued of await this.opponentsFor(tx, candidate, pool, await readQueue(tx, this.core.now()))) {
      const room = await this.matches.store.lock(tx, queued.roomId);
      if (room.status === 'waiting') return { ...queued, room };
    }
    return null;
  }
}
