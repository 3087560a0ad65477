import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { GameType } from '../../games';
import { FIRST_MOVE_LIMIT, RANDOM_GAME_CLOCK } from '../../protocol/constants';
import { avoidedBy } from '../friends/relations';
import { LEASE_LAPSE } from '../live/lease';
import type { Matches } from '../matches';
import type { Match, Player, Terms } from '../matches/match';
import { readTerms } from '../matches/rows';
import type { Core } from '../platform/core';
import type { Runner, Transaction } from '../platform/db/database';
import { statement } from '../platform/db/statement';
import { ratingOf, shown } from '../ratings/ratings';
import { refuseAfterCallOffs } from './call-offs';
import { joinerStarts, possibleOpponents } from './pairing';
import type { Seeker } from './pairing';

type Waiter = Seeker & { roomId: string; pool: string };

const TERMS: Terms = { rated: true, timeControl: { firstMove: FIRST_MOVE_LIMIT, clock: RANDOM_GAME_CLOCK } };

/** Only players who want the same game on the same terms meet, and each such pool has a lock of its own. */
const poolOf = (gameType: GameType, { rated, timeControl }: Terms): string =>
  ['pool', gameType, rated, timeControl?.clock?.initial, timeControl?.clock?.increment].join(':');

/** Only those with a socket on a server that is alive. */
const readWaiting = statement((trx, { aliveSince }: { aliveSince: number }) =>
  trx
    .selectFrom('matches')
    .innerJoin('presence', 'presence.user_id', 'matches.player0')
    .innerJoin('leases', 'leases.id', 'presence.lease_id')
    .select(['matches.id', 'presence.user_id', 'game_type', 'terms', 'created_at'])
    .distinct()
    // Literals, because the partial index cannot be matched against parameters.
    .where('status', '=', sql.lit('waiting'))
    .where('kind', '=', sql.lit('random'))
    .where('renewed_at', '>=', aliveSince)
    .where('released', '=', 0),
);

/** Random opponents. The queue is simply the random matches that are still waiting, however many there are. */
export class Queue {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
  ) {}

  async join(tx: Transaction, userId: string, gameType: GameType): Promise<Match> {
    const { seats, starter } = this.matches;
    const pool = poolOf(gameType, TERMS);
    // Without this, two players who arrive together would each find the queue empty.
    tx.lock(pool);
    const isWanted = (match: Match): boolean =>
      match.source === 'random' && poolOf(match.gameType, match.terms) === pool;
    const { player, kept } = await seats.keepOrVacate(tx, userId, isWanted);
    if (kept) return kept;
    const now = this.core.now();
    await refuseAfterCallOffs(tx.sql, userId, now);
    const rating = await ratingOf(tx, userId, gameType, now);
    const seeker = { userId, rating, since: now };
    const host = await this.holdHost(tx, seeker, pool);
    if (host) return this.pair(tx, host, { ...seeker, player });
    const terms: Terms = { ...TERMS, ratings: [shown(rating), null], hostRating: rating };
    return starter.openRoom(tx, player, { gameType, source: 'random', terms });
  }

  /** Pairs those who have now waited long enough for the gap between them. The later one moves to the other's room. */
  async widen(): Promise<void> {
    const { db } = this.core;
    const { seats } = this.matches;
    const waiting = await this.waiting(db);
    for (const waiter of waiting.toSorted((a, b) => b.since - a.since)) {
      await nextTurn();
      if ((await this.opponentsFor(db, waiter, waiter.pool, waiting)).length === 0) continue;
      await db.transaction(async (tx) => {
        tx.lock(waiter.pool);
        const { match: own } = await seats.hold(tx, waiter.userId);
        if (own?.id !== waiter.roomId || own.status !== 'waiting') return;
        const host = await this.holdHost(tx, waiter, waiter.pool);
        if (!host) return;
        const { player } = await seats.keepOrVacate(tx, waiter.userId);
        await this.pair(tx, host, { ...waiter, player });
      });
    }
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
    if (near.length === 0) return near;
    const avoided = await avoidedBy(runner, seeker.userId);
    return near.filter(({ userId }) => !avoided.has(userId));
  }

  private async holdHost(
    tx: Transaction,
    seeker: Seeker,
    pool: string,
  ): Promise<(Seeker & { room: Match }) | null> {
    for (const waiter of await this.opponentsFor(tx, seeker, pool, await this.waiting(tx))) {
      const room = await this.matches.store.lock(tx, waiter.roomId);
      if (room.status === 'waiting') return { ...waiter, room };
    }
    return null;
  }

  private pair(
    tx: Transaction,
    host: Seeker & { room: Match },
    joiner: Seeker & { player: Player },
  ): Promise<Match> {
    const { room } = host;
    const waited = { player: room.players[0], rating: host.rating };
    const [first, second] = joinerStarts(host, joiner) ? [joiner, waited] : [waited, joiner];
    const { rated, timeControl } = room.terms;
    const terms = { rated, timeControl, ratings: [shown(first.rating), shown(second.rating)] as const };
    const setup = {
      gameType: room.gameType,
      source: room.source,
      players: [first.player, second.player] as const,
      terms,
    };
    return this.matches.starter.startMatch(tx, setup, room);
  }

  private async waiting(runner: Runner): Promise<Waiter[]> {
    const rows = await runner.run(readWaiting, { aliveSince: this.core.now() - LEASE_LAPSE });
    return rows.flatMap(
      ({ id: roomId, user_id: userId, game_type: gameType, terms: json, created_at: since }) => {
        const terms = readTerms(json, 'random');
        const { hostRating: rating } = terms;
        return rating ? [{ roomId, userId, rating, since, pool: poolOf(gameType, terms) }] : [];
      },
    );
  }
}
