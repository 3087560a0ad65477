import * as z from 'zod/mini';
import type { Deal } from '../../../games/words/grid-words';
import type { Language } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { OnceADay } from '../daily/once-a-day';

const storedDeal = z.object({
  letters: z.string(),
  words: z.object({ common: z.string(), rare: z.string() }),
});
type StoredDeal = Omit<Deal, 'language'>;

export type Grid = StoredDeal & { day: string; endsAt: number };

/** Returns a function that gives today's grid in a language. */
export function gridSupply({ db, bots, calendar, now }: Core): (language: Language) => Promise<Grid> {
  const deals = new OnceADay<Language, StoredDeal>(db, {
    schema: storedDeal,
    make: (language) => bots.deal('words', { language }, { owner: 'daily grid' }) as Promise<Deal>,
    read: (sql, language, day) =>
      sql
        .selectFrom('daily_grids')
        .select('deal as json')
        .where('day', '=', day)
        .where('language', '=', language)
        .executeTakeFirst(),
    insert: (sql, language, { firstDay, endsAt }, deal) =>
      sql
        .insertInto('daily_grids')
        .values({ day: firstDay, language, deal, ends_at: endsAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
  });
  return async (language) => {
    const today = calendar.span('daily', now());
    return { ...(await deals.get(language, today)), day: today.firstDay, endsAt: today.endsAt };
  };
}
