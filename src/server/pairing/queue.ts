import { sql } from 'kysely';
import { GAME_TYPES } from '../../games';
import type { GameType } from '../../games';
import { RANDOM_GAME_CLOCK } from '../../protocol/constants';
import type { Core } from '../platform/core';
import type { Sql, Transaction } from '../platform/db/database';
import { ratingOf, shown } from '../ratings/ratings';
import type { Rating } from '../ratings/ratings';
import { refuseAfterCallOffs } from './call-offs';
import { deal } from '../matches/deal';
import { LEASE_LAPSE } from '../live/lease';
import type { Lobby } from '../rooms/rooms';
import { swapSeats } from '../matches/match';
import type { Match, Terms } from '../matches/match';
import { guestStarts, suitors } from './pairing';
import type { Seeker } from './pairing';
import { ONLINE_SLOT } from '../matches/rows';
import type { MatchStore } from '../matches/store';

type Waiter = Seeker & { roomId: string };

/** Anyone with a close rating would already have been paired, so a real queue stays far shorter than this. */
const LONGEST_QUEUE = 200;

/** Random opponents. The queue is simply the random matches that are still waiting. */
export class Queue {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly lobby: Lobby,
  ) {}

  join(userId: string, gameType: GameType): Promise<Match> {
    const { db, now } = this.core;
    return db.transaction(async (tx) => {
      // Without this, two players who arrive together would each find the queue empty.
      await tx.lock(`queue:${gameType}`);
      const own = await this.lobby.keepOrVacate(
        tx,
        userId,
        (match) => match.kind === 'random' && match.gameType === gameType,
      );
      if (own) return own;
      await refuseAfterCallOffs(tx.sql, userId, now());
      const rating = await ratingOf(tx.sql, userId, gameType, now());
      const seeker = { userId, rating, since: now(), avoids: await this.avoidedBy(tx.sql, userId) };
      const host = await this.findHost(tx, seeker, await this.waiting(tx.sql, gameType));
      if (host) return this.seat(tx, host, seeker);
      const terms = { clock: RANDOM_GAME_CLOCK, ratings: [shown(rating), null], hostRating: rating } as const;
      return this.lobby.open(tx, userId, gameType, 'random', terms);
    });
  }

  /** Pairs those who have now waited long enough for the gap between them. The later one moves to the other's room. */
  async widen(): Promise<void> {
    const { db, now } = this.core;
    for (const gameType of GAME_TYPES) {
      const seen = await this.waiting(db.read, gameType);
      for (const guest of seen.toReversed().filter((each) => suitors(each, seen, now()).length > 0)) {
        await db.transaction(async (tx) => {
          await tx.lock(`queue:${gameType}`);
          const own = await this.store.lockSeated(tx, guest.userId, ONLINE_SLOT);
          if (own?.id !== guest.roomId || own.status !== 'waiting') return;
          const host = await this.findHost(tx, guest, await this.waiting(tx.sql, gameType));
          if (!host) return;
          await this.lobby.keepOrVacate(tx, guest.userId, () => false);
          await this.seat(tx, host, guest);
        });
      }
    }
  }

  private async findHost(
    tx: Transaction,
    seeker: Seeker,
    waiting: Waiter[],
  ): Promise<{ match: Match; rating: Rating } | null> {
    for (const { roomId, rating } of suitors(seeker, waiting, this.core.now())) {
      const match = await this.store.lock(tx, roomId);
      if (match.status === 'waiting') return { match, rating };
    }
    return null;
  }

  private seat(tx: Transaction, host: { match: Match; rating: Rating }, guest: Seeker): Promise<Match> {
    return this.lobby.join(tx, host.match, guest.userId, (seated) => {
      const terms = {
        clock: seated.terms.clock,
        ratings: [shown(host.rating), shown(guest.rating)] as const,
      };
      // Dealt afresh, or the host could queue again and again until the start suited them.
      const match = { ...seated, ...deal(seated.gameType, terms, this.core.random) };
      return guestStarts(host.rating, guest.rating) ? swapSeats(match) : match;
    });
  }

  /** Only those with a socket on a server that is alive. */
  private async waiting(trx: Sql, gameType: GameType): Promise<Waiter[]> {
    const rows = await trx
      .selectFrom('matches')
      .innerJoin('presence', 'presence.user_id', 'matches.player0')
      .innerJoin('leases', 'leases.id', 'presence.lease_id')
      .select(['matches.id', 'presence.user_id', 'terms', 'created_at'])
      .distinct()
      // A literal, because the partial index cannot be matched against a parameter.
      .where('status', '=', sql.lit('waiting'))
      .where('kind', '=', 'random')
      .where('game_type', '=', gameType)
      .where('renewed_at', '>=', this.core.now() - LEASE_LAPSE)
      .where('released', '=', 0)
      .orderBy('created_at')
      .limit(LONGEST_QUEUE)
      .execute();
    const userIds = rows.map((row) => row.user_id);
    const blocks =
      rows.length < 2
        ? []
        : await trx
            .selectFrom('relations')
            .selectAll()
            .where('kind', '=', 'block')
            .where('user_id', 'in', userIds)
            .where('other_id', 'in', userIds)
            .execute();
    return rows.flatMap(({ id, user_id: userId, terms, created_at: since }) => {
      const rating = (JSON.parse(terms) as Terms).hostRating;
      const avoids = new Set(
        blocks.filter((block) => block.user_id === userId).map((block) => block.other_id),
      );
      return rating ? [{ roomId: id, userId, rating, since, avoids }] : [];
    });
  }

  private async avoidedBy(trx: Sql, userId: string): Promise<Set<string>> {
    const blocks = trx.selectFrom('relations').where('kind', '=', 'block');
    const rows = await blocks
      .select('other_id as id')
      .where('user_id', '=', userId)
      .unionAll(blocks.select('user_id as id').where('other_id', '=', userId))
      .execute();
    return new Set(rows.map(({ id }) => id));
  }
}
