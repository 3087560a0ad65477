// Some games' first positions can only be dealt by a worker. A transaction cannot wait for that, so they are dealt beforehand.
import { games } from '../../games';
import type { GameType } from '../../games';
import type { Options } from '../../games/game';
import type { Core } from '../platform/core';
import type { Match } from './match';

/** Deals that nobody has seen are kept for the next request, up to this many of each kind. */
const MAX_SPARE_DEALS = 4;

export class Dealer {
  private readonly spare = new Map<string, unknown[]>();

  constructor(private readonly core: Core) {}

  /**
   * Runs work that may start a match, and gives it the start to use. That is undefined in a game which the rules
   * can deal. The work returns the match that it has left the user in, if any. A deal is made in `owner`'s turn.
   */
  async withDeal<Result extends Match | string | void>(
    { gameType, options = {} }: { gameType: GameType; options?: Options },
    owner: string,
    work: (start: unknown) => Promise<Result>,
  ): Promise<Result> {
    if (!games[gameType].isDealtByBot) return work(undefined);
    const key = JSON.stringify([gameType, options]);
    const spare = this.spare.get(key) ?? [];
    this.spare.set(key, spare);
    const start = spare.pop() ?? (await this.core.bots.deal(gameType, options, { owner }));
    // If the work fails the deal is dropped, since a commit whose answer was lost may have used it.
    const result = await work(start);
    const isUnused = typeof result !== 'object' || result.start !== start;
    if (isUnused && spare.length < MAX_SPARE_DEALS) spare.push(start);
    return result;
  }
}
