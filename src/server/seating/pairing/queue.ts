import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameType } from '../../../games';
import type { Options } from '../../../games/game';
import { FIRST_MOVE_LIMIT, RANDOM_GAME_CLOCK } from '../../../protocol/constants';
import type { Clock, Match, Matches, Player, Terms } from '../../matches';
import type { Core } from '../../platform/core';
import type { Runner, Transaction } from '../../storage/database';
import { ratingOf, shown } from '../../results';
import { mayMeet } from '../../people';
import { refuseAfterCallOffs } from './call-offs';
import { joinerStarts, possibleOpponents } from './pairing';
import type { Seeker } from './pairing';
import { poolOf, readWaiters } from './waiting';
import type { Waiter } from './waiting';

/** The first of them is nearly always still waiting. If none is, the next pass looks again. */
const ENOUGH = 2;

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
    const { gameType, options, clock = RANDOM_GAME_CLOCK, allowGuests = false } = search;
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
    const { isGuest } = player;
    const seeker = { userId, rating, since: now, isGuest, allowsGuests: isGuest || allowGuests };
    const host = await this.holdHost(tx, seeker, pool);
    if (host) return this.pair(tx, host, { ...seeker, player }, start);
    const terms: Terms = {
      rated: !isGuest,
      timeControl: { firstMove: FIRST_MOVE_LIMIT, clock },
      options,
      ratings: isGuest ? undefined : [shown(rating), null],
      hostRating: rating,
      allowGuests: seeker.allowsGuests || undefined,
    };
    return starter.openRoom(tx, player, { gameType, source: 'random', terms });
  }

  /** Pairs those who have now waited long enough for the gap between them. The later one moves to the other's room. */
  async widen(): Promise<void> {
    const { db } = this.core;
    const waiting = await readWaiters(db, this.core.now());
    for (const waiter of waiting.toSorted((a, b) => b.since - a.since)) {
      await nextTurn();
      if ((await this.opponentsFor(db, waiter, waiter.pool, waiting)).length === 0) continue;
      await this.matches.dealer.withDeal(waiter, waiter.userId, (start) =>
        db.transaction((tx) => this.moveToHost(tx, waiter, start)),
      );
    }
  }

  private async moveToHost(tx: Transaction, waiter: Waiter, start: unknown): Promise<Match | void> {
    const { seats } = this.matches;
    tx.lock(waiter.pool);
    const { match: own } = await seats.hold(tx, waiter.userId);
    if (own?.id !== waiter.roomId || own.status !== 'waiting') return;
    const host = await this.holdHost(tx, waiter, waiter.pool);
    if (!host) return;
    const { player } = await seats.keepOrVacate(tx, waiter.userId);
    return this.pair(tx, host, { ...waiter, player }, start);
  }

  private async opponentsFor(
    runner: Runner,
    seeker: Seeker,
    pool: string,
    waiting: Waiter[],
  ): Promise<Waiter[]> {
    const near = possibleOpponents(
      seeker,
      waiting.filter((each) => each.pool === pool),
      this.core.now(),
    );
    const opponents: Waiter[] = [];
    for (const other of near) {
      if (await mayMeet(runner, seeker.userId, other.userId)) opponents.push(other);
      if (opponents.length === ENOUGH) break;
    }
    return opponents;
  }

  private async holdHost(
    tx: Transaction,
    seeker: Seeker,
    pool: string,
  ): Promise<(Seeker & { room: Match }) | null> {
    for (const waiter of await this.opponentsFor(tx, seeker, pool, await readWaiters(tx, this.core.now()))) {
      const room = await this.matches.store.lock(tx, waiter.roomId);
      if (room.status === 'waiting') return { ...waiter, room };
    }
    return null;
  }

  private pair(
    tx: Transaction,
    host: Seeker & { room: Match },
    joiner: Seeker & { player: Player },
    start: unknown,
  ): Promise<Match> {
    const { room } = host;
    const waited = { player: room.players[0]!, rating: host.rating };
    const [first, second] = joinerStarts(host, joiner) ? [joiner, waited] : [waited, joiner];
    const rated = !host.isGuest && !joiner.isGuest;
    const ratings = rated ? ([shown(first.rating), shown(second.rating)] as const) : undefined;
    const terms = { rated, timeControl: room.terms.timeControl, options: room.terms.options, ratings };
    const setup = {
      gameType: room.gameType,
      source: room.source,
      players: [first.player, second.player],
      terms,
      start,
    };
    return this.matches.starter.startMatch(tx, setup, room);
  }
}
