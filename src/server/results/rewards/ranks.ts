import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND } from '../../../protocol/constants';
import type { LeaderboardPeriod } from '../../../protocol/constants';
import type { Core } from '../../platform/core';

export interface LeaderboardTotal {
  points: number;
  /**
   * The id of the result that brought the player to these points. Of two equal totals, the earlier is ahead.
   */
  reached: number;
}

/**
 * Ranks down to this one are counted on each request. Counting further would hold up moves, so lower ranks
 * come from a snapshot.
 */
const COUNTED_RANKS = 2000;
const SNAPSHOT_LIFE = 30 * SECOND;
const PAGE = 500;

interface Snapshot {
  key: string;
  takenAt: number;
  totals: Promise<LeaderboardTotal[]>;
}

const isAhead = (a: LeaderboardTotal, b: LeaderboardTotal): boolean =>
  a.points > b.points || (a.points === b.points && a.reached < b.reached);

export class Ranks {
  private readonly snapshots = new Map<LeaderboardPeriod, Snapshot>();

  constructor(private readonly core: Core) {}

  async of(own: LeaderboardTotal, period: LeaderboardPeriod, key: string): Promise<number> {
    const { read } = this.core.db;
    const rows = read
      .selectFrom('standings')
      .select('reached')
      .where('period', '=', key)
      .limit(COUNTED_RANKS);
    let ahead = 0;
    // There are two counts, because each is then one range of the index.
    for (const range of [
      rows.where('points', '>', own.points),
      rows.where('points', '=', own.points).where('reached', '<', own.reached),
    ]) {
      const counted = read
        .selectFrom(range.as('ahead'))
        .select(({ fn }) => fn.countAll<number>().as('count'));
      ahead += (await counted.executeTakeFirstOrThrow()).count;
    }
    if (ahead < COUNTED_RANKS) return ahead + 1;

    const standings = await this.snapshot(period, key);
    let [low, high] = [0, standings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isAhead(standings[middle]!, own)) low = middle + 1;
      else high = middle;
    }
    return Math.max(low, COUNTED_RANKS) + 1;
  }

  private snapshot(period: LeaderboardPeriod, key: string): Promise<LeaderboardTotal[]> {
    const known = this.snapshots.get(period);
    const now = this.core.now();
    if (known?.key === key && now - known.takenAt < SNAPSHOT_LIFE) return known.totals;
    const standings = this.readInOrder(key);
    this.snapshots.set(period, { key, takenAt: now, totals: standings });
    standings.catch(() => this.snapshots.delete(period));
    return standings;
  }

  /** Reads a page at a time, and lets moves be served between pages. */
  private async readInOrder(key: string): Promise<LeaderboardTotal[]> {
    const rows = this.core.db.read
      .selectFrom('standings')
      .select(['points', 'reached'])
      .where('period', '=', key)
      .orderBy('points', 'desc')
      .orderBy('reached')
      .limit(PAGE);
    const standings = await rows.execute();
    let last = standings.at(-1);
    while (last) {
      await nextTurn();
      const tied = await rows.where('points', '=', last.points).where('reached', '>', last.reached).execute();
      const page: LeaderboardTotal[] =
        tied.length > 0 ? tied : await rows.where('points', '<', last.points).execute();
      standings.push(...page);
      last = page.at(-1);
    }
    return standings;
  }
}
