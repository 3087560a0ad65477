import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../games/random';
import { PASSWORD } from '../../testing/client';
import { emptyDatabase, startSite } from '../../testing/site';
import { createTournament } from '../../testing/tournaments';

const filesIn = (folder) =>
  Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));

test('a deleted account’s name, address, alias and second-factor key leave the SQLite files', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const user = await site.user({ firstName: 'Zubaida', lastName: 'القاسمي' });
  const cup = await createTournament(await site.user());
  await cup.ask(user, 'join', { name: 'Meteorite' });
  await user.http('POST /auth/second-factor', { password: PASSWORD });
  const { secret } = await site.sql.selectFrom('second_factors').selectAll().executeTakeFirstOrThrow();
  const secrets = ['Zubaida', 'القاسمي', 'Meteorite', user.email, secret];
  const readable = () => secrets.filter((text) => filesIn(site.env.DATA_DIR).includes(text));
  expect(readable()).toEqual(secrets);

  expect((await user.http('POST /users/delete', { password: PASSWORD })).status).toBe(200);
  await site.runJobs();
  expect(readable()).toEqual([]);
  expect((await cup.read()).name).toBe('Class cup');
});

test('so do the copies that were left behind when rows moved between pages', async () => {
  const site = await startSite(await emptyDatabase('sqlite'));
  const random = seededRandom(1);
  const last = await site.user();
  const row = await site.sql.selectFrom('users').selectAll().executeTakeFirstOrThrow();
  const ids = Array.from({ length: 2000 }, (_, at) => `u${at}`);
  const isDeleted = (id) => Number(id.slice(1)) % 2 === 0;
  await site.app.core.db.transaction(async ({ sql }) => {
    const set = (id, changes) => sql.updateTable('users').set(changes).where('id', '=', id).execute();
    for (const [at, id] of ids.entries()) {
      const first_name = isDeleted(id) ? 'Zubaida' : 'Stays';
      await sql
        .insertInto('users')
        .values({ ...row, id, first_name, friend_code: id })
        .execute();
      for (let times = 0; times < 3; times++)
        await set(ids[Math.floor(random() * at)], { tally: `{${' '.repeat(400 * random())}}` });
    }
    for (const id of ids.filter(isDeleted)) await set(id, { first_name: '' });
  });
  await site.runJobs();
  expect(filesIn(site.env.DATA_DIR).includes('Zubaida'), 'zeroing alone leaves some').toBe(true);

  expect(filesIn(site.env.DATA_DIR).length, 'is large enough to be scrubbed by a thread').toBeGreaterThan(
    2 ** 20,
  );

  await last.http('POST /users/delete', { password: PASSWORD });
  await site.runJobs();
  expect(filesIn(site.env.DATA_DIR).includes('Zubaida')).toBe(false);
  expect(
    await site.sql.selectFrom('users').select('id').where('first_name', '=', 'Stays').execute(),
  ).toHaveLength(1000);
});
