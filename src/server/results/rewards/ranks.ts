import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND } from '../../../protocol/constants';
import type { LeaderboardPeriod } from '../../../protocol/constants';
import type { Core } from '../../platform/core';

export interface Standing {
  points: number;
  reached: number;
}

/** Ranks to here are counted on the spot. Further down, counting would hold up moves, so a snapshot is used. */
const COUNTED = 2000;
const SNAPSHOT_LIFE = 30 * SECOND;
const PAGE = 500;

interface Snapshot {
  key: string;
  takenAt: number;
  standings: Promise<Standing[]>;
}

const isAhead = (a: Standing, b: Standing): boolean =>
  a.points > b.points || (a.points === b.points && a.reached < b.reached);

export class Ranks {
  private readonly snapshots = new Map<LeaderboardPeriod, Snapshot>();

  constructor(private readonly core: Core) {}

  async of(own: Standing, period: LeaderboardPeriod, key: string): Promise<number> {
    const { read } = this.core.db;
    const rows = read.selectFrom('standings').select('reached').where('period', '=', key).limit(COUNTED);
    let ahead = 0;
    // Two counts, because each is then one range of the index.
    for (const range of [
      rows.where('points', '>', own.points),
      rows.where('points', '=', own.points).where('reached', '<', own.reached),
    ]) {
      const counted = read
        .selectFrom(range.as('ahead'))
        .select(({ fn }) => fn.countAll<number>().as('count'));
      ahead += (await counted.executeTakeFirstOrThrow()).count;
    }
    if (ahead < COUNTED) return ahead + 1;

    const standings = await this.snapshot(period, key);
    let [low, high] = [0, standings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isAhead(standings[middle]!, own)) low = middle + 1;
      else high = middle;
    }
    return Math.max(low, COUNTED) + 1;
  }

  private snapshot(period: LeaderboardPeriod, key: string): Promise<Standing[]> {
    const [known, now] = [this.snapshots.get(period), this.core.now()];
    if (known?.key === key && now - known.takenAt < SNAPSHOT_LIFE) return known.standings;
    const standings = this.readInOrder(key);
    this.snapshots.set(period, { key, takenAt: now, standings });
    standings.catch(() => this.snapshots.delete(period));
    return standings;
  }

  /** A page at a time, with a turn for moves after each. */
  private async readInOrder(key: string): Promise<Standing[]> {
    const rows = this.core.db.read
      .selectFrom('standings')
      .select(['points', 'reached'])
      .where('period', '=', key)
      .orderBy('points', 'desc')
      .orderBy('reached')
      .limit(PAGE);
    const standings = await rows.execute();
    for (let last = standings.at(-1); last;) {
      await nextTurn();
      const tied = await rows.where('points', '=', last.points).where('reached', '>', last.reached).execute();
      const page: Standing[] =
        tied.length > 0 ? tied : await rows.where('points', '<', last.points).execute();
      standings.push(...page);
      last = page.at(-1);
    }
    return standings;
  }
}
