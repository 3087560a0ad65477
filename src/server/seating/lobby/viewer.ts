import type { GameType } from '../../../games';
import { isFairMatch } from '../pairing/pairing';
import type { Waiter } from '../pairing/waiting';
import type { Core } from '../../platform/core';
import { ratingOf } from '../../results';
import type { Rating } from '../../results';
import { areBlocked } from '../../people';
import type { Blocks } from '../../people';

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
      if (areBlocked(blocks, userId, waiter.userId)) continue;
      const rating = this.ratings.get(waiter.gameType) ?? (await this.readRating(waiter.gameType));
      if (isFairMatch({ userId, isGuest, rating, since: now, allowsGuests: true }, waiter, now))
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
