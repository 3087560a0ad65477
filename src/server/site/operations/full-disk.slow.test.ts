import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, inject, test } from 'vitest';
import { openDatabase, sqliteFile } from '../../storage/open';
import { temporaryFolder } from '../../testing/process';
import { restore } from './backups';

/** A small disk that exists only for this one shell command, in a mount namespace of its own. */
function onDiskOf(megabytes, command, env) {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$DISK" && ${command}`;
  return spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', script], {
    cwd: temporaryFolder(),
    encoding: 'utf8',
    env: { PATH: process.env.PATH, DISK: temporaryFolder(), ...env },
  });
}

const locationIn = (dataDir) => ({ dataDir, databaseUrl: null });

async function siteOfSixMegabytes() {
  const dataDir = temporaryFolder();
  const db = await openDatabase(locationIn(dataDir), 'server');
  const rows = Array.from({ length: 60 }, (_, day) => ({
    day: String(day),
    game_type: 'xo',
    puzzle: 'x'.repeat(100_000),
  }));
  await db.transaction(({ sql }) => sql.insertInto('daily_puzzles').values(rows).execute());
  return { dataDir, db };
}

test.runIf(inject('canMount'))(
  'a backup onto a small disk is whole, or says that it failed and leaves nothing',
  async () => {
    const { dataDir, db } = await siteOfSixMegabytes();
    await db.close();
    const [tight, tooSmall] = [9, 4].map((megabytes) => {
      const env = {
        DATA_DIR: dataDir,
        NODE: process.execPath,
        CLI: resolve('dist/server/cli.js'),
        KEPT: temporaryFolder(),
      };
      const { stdout, stderr } = onDiskOf(
        megabytes,
        '"$NODE" "$CLI" backup "$DISK/b"; cp -r "$DISK/." "$KEPT"',
        env,
      );
      return { output: stdout + stderr, kept: env.KEPT };
    });

    expect(tight.output).toMatch(/^Backed up and verified/);
    expect(await restore(locationIn(temporaryFolder()), join(tight.kept, 'b'), false)).toMatchObject({
      daily_puzzles: 60,
    });
    expect(tooSmall.output).toMatch(/^dorak: \S+ could not be written, so no backup was made: .*full\.\n$/);
    expect(readdirSync(tooSmall.kept)).toEqual([]);
  },
);

test.runIf(inject('canMount'))(
  'a scheduled backup leaves a nearly full disk alone, and the server carries on',
  async () => {
    const script = `BACKUP_DIR="$DISK" "$NODE" "$CLI" > log & server=$!
    for second in $(seq 30); do grep -q 'backup failed' log && break; sleep 1; done
    kill $server; wait $server; echo "exit $?, files: [$(ls "$DISK")]"; cat log`;
    const env = {
      DATA_DIR: temporaryFolder(),
      PORT: '0',
      NODE: process.execPath,
      CLI: resolve('dist/server/cli.js'),
    };
    const { stdout } = onDiskOf(50, `{ ${script}; }`, env);
    expect(stdout).toMatch(/^exit 0, files: \[\]\n[^]*has 50 MB free, and a backup needs 10\d MB/);
  },
);

test('a database copied by hand restores with the commits that were still in its log', async () => {
  const { dataDir, db } = await siteOfSixMegabytes();
  await db.transaction(({ sql }) =>
    sql.insertInto('daily_puzzles').values({ day: 'last', game_type: 'xo', puzzle: '' }).execute(),
  );
  const copy = join(temporaryFolder(), 'copy');
  for (const ending of ['', '-wal']) copyFileSync(sqliteFile(dataDir) + ending, copy + ending);
  await db.close();
  expect(await restore(locationIn(temporaryFolder()), copy, false)).toMatchObject({ daily_puzzles: 61 });
});
