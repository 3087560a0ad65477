import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../platform/settings';
import { DATABASES, emptyDatabase } from '../testing/site';
import { openDatabase } from './open';

async function open(env, role = 'server') {
  const db = await openDatabase(readSettings(env), role);
  onTestFinished(() => db.close());
  return db;
}

test.each(DATABASES)(
  'on %s a failed transaction leaves nothing, and spares those beside it',
  async (database) => {
    const db = await open(await emptyDatabase(database));
    const effects = [];
    const write = (name) =>
      db.transaction(async (tx) => {
        await tx.sql.insertInto('facts').values({ name, value: 'test' }).execute();
        tx.afterCommit(() => effects.push(name));
        if (name === 'b') throw new Error('Changed my mind');
      });
    await Promise.allSettled(['a', 'b', 'c'].map(write));
    const rows = await db.read
      .selectFrom('facts')
      .select('name')
      .where('value', '=', 'test')
      .orderBy('name')
      .execute();
    expect([rows.map(({ name }) => name), effects.sort()]).toEqual([
      ['a', 'c'],
      ['a', 'c'],
    ]);
  },
);

test.each(DATABASES)('on %s data from a newer release is refused', async (database) => {
  const env = await emptyDatabase(database);
  await (await open(env)).transaction((tx) => tx.sql.updateTable('facts').set({ value: '999' }).execute());
  await expect(open(env, 'alongside')).rejects.toThrow(/format 999, from a newer Dorak/);
});
