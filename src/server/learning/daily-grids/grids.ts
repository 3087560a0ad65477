import * as z from 'zod/mini';
import type { Deal } from '../../../games/words/grid-words';
import type { Language } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { parseJson } from '../../storage/json';

const storedDeal = z.object({
  letters: z.string(),
  words: z.object({ common: z.string(), rare: z.string() }),
});

export type Grid = Omit<Deal, 'language'> & { day: string; endsAt: number };

/** Supplies each day's grid in each language. A grid is dealt when it is first asked for. */
export class Grids {
  private readonly latest = new Map<Language, { day: string; grid: Promise<Grid> }>();

  constructor(private readonly core: Core) {}

  today(language: Language): Promise<Grid> {
    const { firstDay: day, endsAt } = this.core.calendar.span('daily', this.core.now());
    const known = this.latest.get(language);
    if (known?.day === day) return known.grid;
    const grid = this.readOrDeal(language, day, endsAt);
    this.latest.set(language, { day, grid });
    grid.catch(() => this.latest.delete(language));
    return grid;
  }

  /** If two servers deal a grid at once, both use the one that was stored first. */
  private async readOrDeal(language: Language, day: string, endsAt: number): Promise<Grid> {
    const { db, bots } = this.core;
    const row = await db.read
      .selectFrom('daily_grids')
      .select('deal')
      .where('day', '=', day)
      .where('language', '=', language)
      .executeTakeFirst();
    if (row) return { ...parseJson(storedDeal, row.deal), day, endsAt };
    const deal = JSON.stringify(
      storedDeal.parse(await bots.deal('words', { language }, { owner: 'daily grid' })),
    );
    await db.transaction(({ sql }) =>
      sql
        .insertInto('daily_grids')
        .values({ day, language, deal, ends_at: endsAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return this.readOrDeal(language, day, endsAt);
  }
}
