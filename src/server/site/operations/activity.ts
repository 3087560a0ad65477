import { setImmediate as nextTurn } from 'node:timers/promises';
import { MINUTE } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import type { Span } from '../../platform/calendar';
import type { Core } from '../../platform/core';

const DAYS = 30;

type Day = CallReply<'GET /admin/site'>['days'][number];

/** Counts the site's use by day. A day is counted again only until it is over, and at most once a minute. */
export class Activity {
  private counted = new Map<string, { day: Day; at: number }>();

  constructor(private readonly core: Core) {}

  /** Returns the latest days, oldest first. */
  async latestDays(): Promise<Day[]> {
    const { calendar, now } = this.core;
    const counted: typeof this.counted = new Map();
    let instant = now();
    while (counted.size < DAYS) {
      const span = calendar.span('daily', instant);
      const known = this.counted.get(span.key);
      const isCurrent = known && (known.at >= span.endsAt || known.at > now() - MINUTE);
      counted.set(span.key, isCurrent ? known : { at: now(), day: await this.count(span) });
      instant = span.startsAt - 1;
    }
    this.counted = counted;
    return [...counted.values()].map(({ day }) => day).reverse();
  }

  private async count({ firstDay, startsAt, endsAt }: Span): Promise<Day> {
    // SQLite reads in this thread, so moves get a turn between days.
    await nextTurn();
    const { read } = this.core.db;
    const played = await read
      .selectFrom('results')
      .select(({ fn }) => [
        fn.count<number>('user_id').distinct().as('players'),
        fn.count<number>('match_id').distinct().as('games'),
      ])
      .where((row) => row.between('finished_at', startsAt, endsAt - 1))
      .where('result', '!=', 'none')
      .executeTakeFirstOrThrow();
    const joined = await read
      .selectFrom('users')
      .select(({ fn }) => fn.countAll<number>().as('signUps'))
      .where((row) => row.between('confirmed_at', startsAt, endsAt - 1))
      .executeTakeFirstOrThrow();
    return { day: firstDay, ...joined, ...played };
  }
}
