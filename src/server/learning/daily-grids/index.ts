// Each language has one grid of letters a day, in which players find as many words as they can.
import { spellingOf, spellingsIn } from '../../../games/words/grid-words';
import { isPath, wordAlong } from '../../../games/words/tiles';
import { DAY, MINUTE } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import type { DailyGrid } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { expired } from '../../storage/sweep';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import { deleteRowsOf, holdUser } from '../../people';
import { Grids } from './grids';
import type { Grid } from './grids';
import { GOAL, gridRecord, recordOn, withWord } from './record';
import type { GridRecord } from './record';

const TRIES: Limit = { name: 'grid-word', max: 120, windowMs: MINUTE };

async function readRecord(sql: Sql, userId: string, language: Language, day: string): Promise<GridRecord> {
  const row = await sql
    .selectFrom('grid_records')
    .select('record')
    .where('user_id', '=', userId)
    .where('language', '=', language)
    .executeTakeFirst();
  return recordOn(day, row && parseJson(gridRecord, row.record));
}

export function dailyGridsFeature(core: Core): Feature {
  const { db, throttle, now } = core;
  const grids = new Grids(core);

  function viewOf(
    { day, letters, words, endsAt }: Grid,
    { found, streak, bestStreak }: GridRecord,
  ): DailyGrid {
    const commonWords = spellingsIn(words.common).length;
    return { day, letters, found, goal: GOAL, commonWords, streak, bestStreak, nextIn: endsAt - now() };
  }

  /** The user is locked meanwhile, so that two tabs lose no word and a repeated request counts none twice. */
  function addWord(userId: string, language: Language, day: string, word: string): Promise<GridRecord> {
    return db.transaction(async (tx) => {
      await holdUser(tx, userId);
      const before = await readRecord(tx.sql, userId, language, day);
      const after = before.day === day ? withWord(before, word) : before;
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
        const grid = await grids.today(language);
        return viewOf(grid, await readRecord(db.read, userId, language, grid.day));
      });

      api(
        'POST /daily-grids/:language/words',
        async ({ identity: { userId }, params: { language }, body }) => {
          await throttle.take([TRIES, userId]);
          if (!isPath(body.path)) throw new HttpError('INVALID_MOVE');
          const grid = await grids.today(language);
          const isTodays = body.day === grid.day;
          const word = isTodays ? spellingOf(grid.words, wordAlong(grid.letters, body.path)) || null : null;
          const record = await (word
            ? addWord(userId, language, grid.day, word)
            : readRecord(db.read, userId, language, grid.day));
          return { ...viewOf(grid, record), word };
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
      return {
        dailyGrids: rows.map(({ language, record }) => ({ language, ...parseJson(gridRecord, record) })),
      };
    },
    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'grid_records'),
  };
}
