// Each language has one grid of letters a day, in which players find as many words as they can.
import { spellingOf, spellingsIn } from '../../../games/words/grid-words';
import { isPath, wordAlong } from '../../../games/words/tiles';
import { DAY, MINUTE } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import type { DailyGrid } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { parseJson } from '../../storage/json';
import { expired } from '../../storage/sweep';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import { deleteRowsOf, holdUser } from '../../people';
import { countDay, currentStreak } from '../daily/streak';
import { gridSupply } from './grids';
import type { Grid } from './grids';
import { GOAL, gridRecord, readGridRecord } from './record';
import type { GridRecord } from './record';

const TRIES: Limit = { name: 'grid-word', max: 120, windowMs: MINUTE };

export function dailyGridsFeature(core: Core): Feature {
  const { db, throttle, now } = core;
  const todaysGrid = gridSupply(core);

  async function viewOf(
    userId: string,
    { day, letters, words, endsAt }: Grid,
    { found }: GridRecord,
  ): Promise<DailyGrid> {
    const commonWords = spellingsIn(words.common).length;
    const streak = await currentStreak(core, userId);
    return { day, letters, found, goal: GOAL, commonWords, ...streak, nextIn: endsAt - now() };
  }

  /** The user is locked meanwhile, so that two tabs lose no word and a repeated request counts none twice. */
  function addWord(userId: string, language: Language, day: string, word: string): Promise<GridRecord> {
    return db.transaction(async (tx) => {
      await holdUser(tx, userId);
      const before = await readGridRecord(tx.sql, userId, language, day);
      if (before.day !== day || before.found.includes(word)) return before;
      const after = { day, found: [word, ...before.found] };
      if (after.found.length === GOAL) await countDay(tx.sql, userId, day);
      const record = JSON.stringify(after);
      await tx.sql
        .insertInto('grid_records')
        .values({ user_id: userId, language, record })
        .onConflict((conflict) => conflict.columns(['user_id', 'language']).doUpdateSet({ record }))
        .execute();
      return after;
    });
  }

  return {
    calls(api) {
      api('GET /daily-grids/:language', async ({ identity: { userId }, params: { language } }) => {
        const grid = await todaysGrid(language);
        return viewOf(userId, grid, await readGridRecord(db.read, userId, language, grid.day));
      });

      api(
        'POST /daily-grids/:language/words',
        async ({ identity: { userId }, params: { language }, body }) => {
          await throttle.take([TRIES, userId]);
          if (!isPath(body.path)) throw new HttpError('INVALID_MOVE');
          const grid = await todaysGrid(language);
          const isTodays = body.day === grid.day;
          const word = isTodays ? spellingOf(grid.words, wordAlong(grid.letters, body.path)) || null : null;
          const record = await (word
            ? addWord(userId, language, grid.day, word)
            : readGridRecord(db.read, userId, language, grid.day));
          return { ...(await viewOf(userId, grid, record)), word };
        },
      );
    },
    sweeps: [expired('daily_grids', ['day', 'language'], 'ends_at', DAY)],

    async exportUser({ userId }) {
      const rows = await db.read
        .selectFrom('grid_records')
        .selectAll()
        .where('user_id', '=', userId)
        .execute();
      const streak = await currentStreak(core, userId);
      return {
        dailyGrids: rows.map(({ language, record }) => ({
          language,
          ...parseJson(gridRecord, record),
          ...streak,
        })),
      };
    },
    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'grid_records'),
  };
}
