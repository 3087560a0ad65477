// An account remembers the exercises that its player has solved, whichever device they used.
import { LESSON_NAMES, exercisesOf } from '../../../games/connect4/lessons';
import { MINUTE } from '../../../protocol/constants';
import { deleteRowsOf, holdUser } from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { Limit } from '../../platform/throttle';
import type { Sql } from '../../storage/database';

const SAVES: Limit = { name: 'lessons', max: 120, windowMs: MINUTE };

export async function exercisesSolvedBy(sql: Sql, userId: string): Promise<string[]> {
  const rows = await sql.selectFrom('lessons_done').select('lesson').where('user_id', '=', userId).execute();
  return rows.map(({ lesson }) => lesson).sort();
}

/** A lesson's name alone stands for all of its exercises, as some browsers have stored it. */
const knownAmong = (entries: string[]): string[] =>
  LESSON_NAMES.flatMap((name) =>
    exercisesOf(name).filter((exercise) => entries.includes(name) || entries.includes(exercise)),
  );

export const lessonsFeature = ({ db, throttle, now }: Core): Feature => ({
  calls: (api) =>
    api('POST /lessons', async ({ identity: { userId }, body }) => {
      await throttle.take([SAVES, userId]);
      const rows = knownAmong(body.solved).map((lesson) => ({ user_id: userId, lesson, done_at: now() }));
      if (rows.length > 0)
        await db.transaction(async (tx) => {
          await holdUser(tx, userId);
          await tx.sql
            .insertInto('lessons_done')
            .values(rows)
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        });
      return { solved: await exercisesSolvedBy(db.read, userId) };
    }),
  exportUser: async ({ userId }) => ({ lessons: await exercisesSolvedBy(db.read, userId) }),
  eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'lessons_done'),
});
