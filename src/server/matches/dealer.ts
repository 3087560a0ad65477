// Starts that only a worker can deal. A transaction cannot wait for one, so a few are kept ready.
import type { GameType } from '../../games';
import type { Options } from '../../games/game';
import type { Core } from '../platform/core';

const KEPT_READY = 4;

class NoDealReady extends Error {
  constructor(
    readonly gameType: GameType,
    readonly options: Options,
  ) {
    super('No deal is ready');
  }
}

interface Stock {
  ready: unknown[];
  coming: number;
}

export class Dealer {
  private readonly stocks: Record<string, Stock> = {};

  constructor(private readonly core: Core) {}

  /** Only inside `withDeals`. Nothing is dealt until a game and its options are first asked for. */
  take(gameType: GameType, options: Options): unknown {
    const stock = this.stockOf(gameType, options);
    const start = stock.ready.shift();
    // If one of these fails, the next to find none ready hears of it.
    while (stock.ready.length + stock.coming < KEPT_READY)
      this.add(gameType, options, 'spare deals').catch(() => undefined);
    if (start === undefined) throw new NoDealReady(gameType, options);
    return start;
  }

  /** Runs a transaction that may start a match. If it finds no deal ready, one is made in the user's turn and it runs again. */
  async withDeals<T>(userId: string, transaction: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await transaction();
      } catch (error) {
        if (!(error instanceof NoDealReady)) throw error;
        await this.add(error.gameType, error.options, userId);
      }
    }
  }

  private stockOf(gameType: GameType, { language }: Options): Stock {
    return (this.stocks[`${gameType} ${language}`] ??= { ready: [], coming: 0 });
  }

  private async add(gameType: GameType, options: Options, owner: string): Promise<void> {
    const stock = this.stockOf(gameType, options);
    stock.coming++;
    try {
      stock.ready.push(await this.core.bots.deal(gameType, options, { owner }));
    } finally {
      stock.coming--;
    }
  }
}
