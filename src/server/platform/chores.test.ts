import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { readFact, writeFact } from '../storage/facts';
import { onEachDatabase } from '../testing/site';
import { ChoreKind, finishChores, transactAfterChores } from './chores';

const TALLIES = new ChoreKind('tally', z.string());

/** Each chore adds a mark to the fact that it names. One whose name is in `broken` then fails. */
async function tallying(start) {
  const { db } = (await start()).app.core;
  const broken = new Set();
  const chore = TALLIES.doneBy(async ({ sql }, name) => {
    await writeFact(sql, name, `${(await readFact(sql, name)) ?? ''}|`);
    if (broken.has(name)) throw new Error(name);
  });
  const marks = (names) => Promise.all(names.map((name) => readFact(db.read, name)));
  return { db, features: [{ chores: [chore] }], broken, marks };
}

onEachDatabase((start) => {
  test('each chore is done once, however many take them up together', async () => {
    const site = await tallying(start);
    const names = [...'abcdefgh'];
    await site.db.transaction((tx) => TALLIES.add(tx, names));
    await Promise.all([finishChores(site), finishChores(site), finishChores(site)]);
    expect(await site.marks(names)).toEqual(names.map(() => '|'));
  });

  test('a chore that fails holds up no other, fails whoever waits for it, and is done later', async () => {
    const site = await tallying(start);
    site.broken.add('a');
    await site.db.transaction((tx) => TALLIES.add(tx, ['a', 'b']));
    const isDone = (name) => async (tx) => (await readFact(tx.sql, name)) !== undefined;
    await expect(transactAfterChores(site, isDone('a'))).rejects.toThrow('a');
    expect(await site.marks(['a', 'b'])).toEqual([undefined, '|']);
    site.broken.clear();
    await transactAfterChores(site, isDone('a'));
    expect(await site.marks(['a', 'b'])).toEqual(['|', '|']);
  });
});
