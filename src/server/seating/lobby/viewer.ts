import type { GameType } from '../../../games';
import { isFairMatch } from '../pairing/pairing';
import type { QueuedPlayer } from '../pairing/waiting';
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
    readonly classId: string | undefined,
  ) {}

  /** Guests are left in the list, because the page knows whether a member wants to meet them. */
  async opponentsAmong(queue: QueuedPlayer[], blocks: Blocks): Promise<QueuedPlayer[]> {
    const { userId, isGuest, classId } = this;
    const now = this.core.now();
    const opponents: QueuedPlayer[] = [];
    for (const queued of queue) {
      if (areBlocked(blocks, userId, queued.userId)) continue;
      const rating = this.ratings.get(queued.gameType) ?? (await this.readRating(queued.gameType));
      if (isFairMatch({ userId, isGuest, rating, since: now, allowsGuests: true, classId }, queued, now))
        opponents.push(queued);
    }
    return opponents;
  }

  private async readRating(gameType: GameType): Promise<Rating> {
    const rating = await ratingOf(this.core.db, this.userId, gameType, this.core.now());
    this.ratings.set(gameType, rating);
    return rating;
  }
}
