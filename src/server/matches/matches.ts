import { MINUTE } from '../../protocol/constants';
import type { Core } from '../platform/core';
import type { Transaction } from '../storage/database';
import type { Feature } from '../platform/feature';
import { Job } from '../platform/jobs/job';
import type { Limit } from '../platform/throttle';
import { Announcer } from './announce';
import type { ExtraMessages } from './announce';
import { Dealer } from './dealer';
import { LookUps } from './look-ups';
import type { FinishedMatch, Match } from './match';
import { newsOf } from './news';
import type { News } from './news';
import { eraseSoloGames, matchSweeps } from './removal';
import { Seats } from './seats';
import { ServerMoves } from './server-moves';
import { Starter } from './start';
import { MatchStore } from './store';

export interface MatchListener {
  /** Runs inside the transaction that ends a match, unless that was practice or an empty room. It may add to the awards. */
  onMatchEnded?(tx: Transaction, match: FinishedMatch): Promise<FinishedMatch | void>;
  /** Runs inside the transaction of a change, once for each player to whom it is news. They may be at the board. */
  onMatchNews?(tx: Transaction, match: Match, news: News): Promise<void>;
  /** Runs after the commit of any change, once the players have been told. */
  onMatchChanged?(match: Match): void;
}

/** Other areas use this to start, find and change matches. */
export class Matches {
  readonly store: MatchStore;
  readonly seats: Seats;
  readonly dealer: Dealer;
  readonly starter: Starter;
  readonly serverMoves: ServerMoves;
  readonly lookUps: LookUps;
  readonly announcer: Announcer;
  private listeners: readonly MatchListener[] = [];

  constructor(core: Core, extraMessages: ExtraMessages) {
    this.announcer = new Announcer(core, extraMessages);
    this.store = new MatchStore(core, {
      finish: (tx, match) => this.finish(tx, match),
      saved: (tx, before, after) => this.saved(tx, before, after),
      publish: (before, after) => this.publish(before, after),
    });
    this.seats = new Seats(core, this.store);
    this.dealer = new Dealer(core);
    this.starter = new Starter(core, this.store, this.seats);
    this.serverMoves = new ServerMoves(core, this.store);
    this.lookUps = new LookUps(core, this.store);
  }

  /** The listeners are called in the order given. */
  listen(listeners: readonly MatchListener[]): void {
    this.listeners = listeners.filter(
      (each) => 'onMatchEnded' in each || 'onMatchNews' in each || 'onMatchChanged' in each,
    );
  }

  private async finish(tx: Transaction, ended: FinishedMatch): Promise<Match> {
    this.seats.free(tx, ended);
    if (ended.source === 'practice' || ended.reason === 'cancelled') return ended;
    let match = ended;
    for (const listener of this.listeners) match = (await listener.onMatchEnded?.(tx, match)) ?? match;
    return match;
  }

  private async saved(tx: Transaction, before: Match | null, after: Match): Promise<void> {
    if (before) this.seats.keepInStep(tx, before, after);
    for (const news of newsOf(before, after))
      for (const listener of this.listeners)
        if (listener.onMatchNews) await listener.onMatchNews(tx, after, news);
  }

  private publish(before: Match | null, after: Match): void {
    this.announcer.announce(before, after);
    this.serverMoves.attendTo(after);
    for (const listener of this.listeners) listener.onMatchChanged?.(after);
  }
}

const LOCAL_DEALS: Limit = { name: 'deal', max: 30, windowMs: MINUTE };

export const matchesFeature = ({ log, throttle, bots }: Core, { store, seats }: Matches): Feature => ({
  calls: (api) =>
    api('GET /deals/:gameType', async ({ identity: { userId }, params, query, whenGone }) => {
      await throttle.take([LOCAL_DEALS, userId]);
      return { start: await bots.deal(params.gameType, query, { owner: userId, signal: whenGone() }) };
    }),
  jobs: [new Job('Forgetting idle matches', 10 * MINUTE, log, () => Promise.resolve(store.forgetIdle()))],
  sweeps: matchSweeps,
  eraseUser: (tx, userId) => seats.leaveAll(tx, userId),
  eraseHistory: eraseSoloGames,
});
