import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '../platform/settings';
import { emptyDatabase } from '../testing/site';
import { until } from '../testing/wait';
import { openDatabase } from './open';

async function open() {
  const env = await emptyDatabase('sqlite');
  const db = await openDatabase(readSettings(env), 'server');
  let closing;
  const close = () => (closing ??= db.close());
  onTestFinished(close);
  return { db, close, log: join(env.DATA_DIR, 'dorak.sqlite-wal') };
}

const write = (db, name, value) =>
  db.transaction((tx) => tx.sql.replaceInto('facts').values({ name, value }).execute());
const read = (db, name) => db.read.selectFrom('facts').select('value').where('name', '=', name).execute();

/** Makes the disk slow: each sync waits in the returned list until the test lets it go on. */
function holdSyncs() {
  const { fdatasync } = fs;
  const held = [];
  const spy = vi
    .spyOn(fs, 'fdatasync')
    .mockImplementation((file, done) => held.push({ file, release: () => fdatasync(file, done) }));
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return held;
}

test('a commit is neither answered nor readable until the log has been synced', async () => {
  const { db, log } = await open();
  const held = holdSyncs();
  const answered = vi.fn();
  const writing = write(db, 'colour', 'saffron').then(answered);
  await until(() => held.length === 1);

  expect(fs.fstatSync(held[0].file).ino).toBe(fs.statSync(log).ino);
  expect(fs.readFileSync(log).includes('saffron')).toBe(true);
  expect(await read(db, 'colour')).toEqual([]);
  expect(answered).not.toHaveBeenCalled();

  held[0].release();
  await writing;
  expect(await read(db, 'colour')).toEqual([{ value: 'saffron' }]);
});

test('the log stays short while commits follow each other without a pause', async () => {
  const { db, log } = await open();
  const megabyte = 'x'.repeat(1_000_000);
  let written = 0;
  // The log begins afresh with a new salt, which its header holds in these bytes.
  const salts = new Set();
  const header = Buffer.alloc(24);
  const file = fs.openSync(log);
  onTestFinished(() => fs.closeSync(file));
  while (salts.size < 3) {
    await write(db, 'filler', `${written++}${megabyte}`);
    fs.readSync(file, header, { position: 0 });
    salts.add(header.readUInt32BE(16));
    expect(written).toBeLessThan(1000);
  }
  expect((await read(db, 'filler'))[0].value).toBe(`${written - 1}${megabyte}`);
});

test('a scrub that meets a copy of the log leaves no connection open', async () => {
  const { db, close, log } = await open();
  for (const letter of 'ab') {
    await write(db, 'filler', letter.repeat(17_000_000));
    await db.scrub([]);
  }
  await close();
  // SQLite removes the log when the last connection closes.
  expect(fs.existsSync(log)).toBe(false);
});
