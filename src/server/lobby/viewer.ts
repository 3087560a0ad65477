import type { GameType } from '../../games';
import { canMeet } from '../pairing/pairing';
import type { Waiter } from '../pairing/waiting';
import type { Core } from '../platform/core';
import type { Sql } from '../platform/db/database';
import { ratingOf } from '../ratings/ratings';
import type { Rating } from '../ratings/ratings';

/** Pairs of users of whom one has blocked the other. */
export type Blocks = ReadonlySet<string>;

const pairOf = (a: string, b: string): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** It reads from the side of those who wait, because they are few and those who look may be thousands. */
export async function blocksAround(sql: Sql, waiters: Waiter[]): Promise<Blocks> {
  if (waiters.length === 0) return new Set();
  const ids = waiters.map(({ userId }) => userId);
  const blocks = sql.selectFrom('relations').select(['user_id', 'other_id']).where('kind', '=', 'block');
  const rows = await blocks
    .where('user_id', 'in', ids)
    .unionAll(blocks.where('other_id', 'in', ids))
    .execute();
  return new Set(rows.map((row) => pairOf(row.user_id, row.other_id)));
}

/** A player who has the lobby open. Each of their ratings is read once, when someone first waits for that game. */
export class Viewer {
  private readonly ratings = new Map<GameType, Rating>();

  constructor(
    private readonly core: Core,
    private readonly userId: string,
    private readonly isGuest: boolean,
  ) {}

  /** Whether a member wants to meet guests is the page's to say, so guests are left in. */
  async opponentsAmong(waiters: Waiter[], blocks: Blocks): Promise<Waiter[]> {
    const { userId, isGuest } = this;
    const now = this.core.now();
    const opponents: Waiter[] = [];
    for (const waiter of waiters) {
      if (blocks.has(pairOf(userId, waiter.userId))) continue;
      const rating = this.ratings.get(waiter.gameType) ?? (await this.readRating(waiter.gameType));
      if (canMeet({ userId, isGuest, rating, since: now, allowsGuests: true }, waiter, now))
        opponents.push(waiter);
    }
    return opponents;
  }

  private async readRating(gameType: GameType): Promise<Rating> {
    const rating = await ratingOf(this.core.db, this.userId, gameType, this.core.now());
    this.ratings.set(gameType, rating);
    return rating;
  }
}
