import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { DAY } from '../../../protocol/constants';
import { TABLES } from '../../storage/copy';
import { PASSWORD, QUICK_WIN, play, startGame } from '../../testing/client';
import { dorak, temporaryFolder } from '../../testing/process';
import { freePort } from '../../testing/services';
import { DATABASES, emptyDatabase, onEachDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

/** The commands run on the real clock, so the server's keeps up with it. */
const realTime = {
  get now() {
    return Date.now();
  },
};

/** One finished game, and one in progress. */
async function populate(site) {
  const [red, yellow] = [await site.player({ firstName: 'اللاعب' }), await site.player()];
  await play([red, yellow], await startGame(red, yellow), QUICK_WIN.connect4);
  const roomId = await startGame(red, yellow, { gameType: 'xo', kind: 'random' });
  await play([red, yellow], roomId, QUICK_WIN.xo.slice(0, 4));
  return { red, yellow, roomId };
}

async function expectWhole(env, { red, roomId }) {
  const site = await startSite(env, { clock: realTime });
  const { body: login } = await site.http('POST /auth/login', {
    body: { email: red.email, password: PASSWORD },
  });
  expect(login).toMatchObject({ fullName: 'اللاعب One', score: 5 });
  await play([await site.connect(red.accessToken)], roomId, [2]);
  expect((await site.http('GET /users/leaderboard?period=monthly')).body).toMatchObject([
    { userId: red.id, score: 8 },
  ]);
}

test('--help names every command, and a mistyped one does not serve', async () => {
  const { output } = await dorak({}, '--help');
  for (const command of ['backup', 'restore', 'copy-to-postgres', 'ban', 'unban', 'reset-link'])
    expect(output).toContain(`  ${command} `);
  expect(await dorak({}, 'bakup')).toMatchObject({
    code: 1,
    output: expect.stringContaining('Did you mean backup?'),
  });
});

test('a backup of nothing, or a restore of rubbish, is refused and leaves nothing behind', async () => {
  const [DATA_DIR, folder] = [temporaryFolder(), temporaryFolder()];
  const file = join(folder, 'backup');
  expect(await dorak({ DATA_DIR }, 'backup', file)).toEqual({
    code: 1,
    output: `dorak: DATA_DIR holds no database (${DATA_DIR}).\n`,
  });
  expect((await dorak({ DATA_DIR }, 'restore', file)).output).toBe(`dorak: ${file} does not exist.\n`);
  for (const content of ['', 'not a database']) {
    writeFileSync(file, content);
    expect(await dorak({ DATA_DIR }, 'restore', file)).toEqual({
      code: 1,
      output: `dorak: ${file} is damaged, or is not a Dorak backup.\n`,
    });
  }
  expect([readdirSync(DATA_DIR), readdirSync(folder)]).toEqual([[], ['backup']]);
});

test('a backup restores over a damaged database, which is kept', async () => {
  const site = await startSite(await emptyDatabase('sqlite'), { clock: realTime });
  const before = await populate(site);
  const file = join(temporaryFolder(), 'backup');
  await dorak(site.env, 'backup', file);
  await site.close();
  writeFileSync(join(site.env.DATA_DIR, 'dorak.sqlite'), Buffer.alloc(100), { flag: 'r+' });
  expect((await dorak(site.env, 'restore', '--force', file)).code).toBe(0);
  expect(readdirSync(site.env.DATA_DIR).join()).toContain('dorak.sqlite.damaged-');
  await expectWhole(site.env, before);
});

test.runIf(inject('postgresUrl'))('a backup of the wrong, empty database is refused', async () => {
  expect(await dorak(await emptyDatabase('postgres'), 'backup', join(temporaryFolder(), 'backup'))).toEqual({
    code: 1,
    output: 'dorak: The database is empty. Check DATA_DIR and DATABASE_URL.\n',
  });
});

test.runIf(inject('postgresUrl'))(
  'a SQLite site moves to PostgreSQL whole, once its server has stopped',
  async () => {
    const site = await startSite(await emptyDatabase('sqlite'), { clock: realTime });
    const before = await populate(site);
    const env = { ...(await emptyDatabase('postgres')), ...site.env };
    expect((await dorak(env, 'copy-to-postgres')).output).toContain('in use by another Dorak process');
    await site.close();
    expect((await dorak(env, 'copy-to-postgres')).output).toMatch(
      /^Copied and verified \d+ rows \(accounts: 2, matches: 2\)/,
    );
    await expectWhole(env, before);
  },
);

test.runIf(inject('postgresUrl'))(
  'a NUL is refused by the API, and a backup that has one restores into PostgreSQL',
  async () => {
    const site = await startSite(await emptyDatabase('sqlite'), { clock: realTime });
    const before = await populate(site);
    const body = { name: 'Class cup', gameType: 'xo', format: 'swiss' };
    for (const requestId of ['0123456789abcdef\0', '0123456789abcdef\ud800'])
      expect((await before.red.http('POST /tournaments', { ...body, requestId })).body).toMatchObject({
        code: 'VALIDATION_FAILED',
        errors: [{ field: 'requestId' }],
      });
    expect((await before.red.http('POST /tournaments', { ...body, unknown: '\0' })).status).toBe(201);
    await site.app.core.db.transaction(({ sql }) =>
      sql.updateTable('tournaments').set({ name: 'a\0b' }).execute(),
    );

    const [file, env] = [join(temporaryFolder(), 'backup'), await emptyDatabase('postgres')];
    await dorak(site.env, 'backup', file);
    expect(await dorak(env, 'restore', file)).toMatchObject({ code: 0 });
    await expectWhole(env, before);
  },
);

onEachDatabase((start, database) => {
  test('a backup taken while serving restores into the other database, and over its own', async () => {
    const site = await start({}, { clock: realTime });
    const before = await populate(site);
    const file = join(temporaryFolder(), 'backup');
    expect((await dorak(site.env, 'backup', file)).code).toBe(0);
    expect(statSync(file).mode & 0o077).toBe(0);
    const bytes = readFileSync(file);
    expect((await dorak(site.env, 'backup', file)).output).toContain('already exists');
    expect((await dorak(site.env, 'restore', '--force', file)).output).toMatch(
      /Stop (that one|every server) first/,
    );

    await site.user();
    const tables = (await site.sql.introspection.getTables()).map(({ name }) => name);
    expect([...new Set(tables)].sort()).toEqual([...TABLES].sort());
    await site.close();
    expect((await dorak(site.env, 'restore', file)).output).toContain('Add --force');
    expect((await dorak(site.env, 'restore', '--force', file)).output).toContain('accounts: 2');
    await expectWhole(site.env, before);

    const other = await emptyDatabase(DATABASES.find((name) => name !== database) ?? database);
    expect((await dorak(other, 'restore', file)).code).toBe(0);
    await expectWhole(other, before);
    expect(readFileSync(file).equals(bytes) && !existsSync(`${file}-wal`)).toBe(true);
  });

  test('a ban ends logins and games and hides the name; unbanning brings the points back', async () => {
    const site = await start({}, { clock: realTime });
    const { red, yellow, roomId } = await populate(site);
    const logIn = () => site.http('POST /auth/login', { body: { email: red.email, password: PASSWORD } });
    const scores = async () =>
      (await site.http('GET /users/leaderboard?period=monthly')).body.map(({ score }) => score);
    expect(await dorak(site.env, 'ban', 'nobody@example.test')).toMatchObject({ code: 1 });
    await dorak(site.env, 'ban', red.id);
    await until(() => red.socket.disconnected);
    await yellow.hears('game-over', (over) => over.roomId === roomId);
    expect([(await red.http('GET /auth/me')).status, (await logIn()).body.code, await scores()]).toEqual([
      401,
      'ACCOUNT_BANNED',
      [3],
    ]);

    await dorak(site.env, 'unban', red.email.toUpperCase());
    expect([(await logIn()).status, await scores()]).toEqual([200, [5, 3]]);
  });

  test("a printed reset link works, for either spelling of the address, in its owner's language", async () => {
    const site = await start({ PUBLIC_URL: 'https://games.example' }, { clock: realTime });
    await site.user({ email: 'a@مدرسة.test', language: 'ar' });
    const [, token] = /^https:\/\/games\.example\/reset-password\?token=(\S+)&lng=ar\n$/.exec(
      (await dorak(site.env, 'reset-link', 'a@xn--ogblgi1g.test')).output,
    );
    expect(
      (await site.http('POST /auth/reset-password', { body: { token, newPassword: 'Amber-Lantern-57' } }))
        .status,
    ).toBe(200);
  });

  test('expired rows are swept, and the record of games is not', async () => {
    const site = await start({}, { withMail: true });
    const [red, yellow] = [await site.player(), await site.player()];
    await play([red, yellow], await startGame(red, yellow), QUICK_WIN.connect4);
    await site.http('POST /auth/register', {
      body: { firstName: 'Not', lastName: 'Yet', email: 'not@example.test', password: PASSWORD },
    });
    await site.jump(0);
    await site.jump(90 * DAY);
    const tables = [
      'users',
      'results',
      'badges',
      'logins',
      'access_tokens',
      'link_tokens',
      'receipts',
      'outbox',
      'standings',
      'notifications',
    ];
    const counts = await Promise.all(
      tables.map(async (table) => (await site.sql.selectFrom(table).selectAll().execute()).length),
    );
    // The leaderboard total that is left is the all-time one.
    expect(counts).toEqual([2, 2, 2, 0, 0, 0, 0, 0, 1, 0]);
  });
});

test('metrics are on their own port, and not on the public one', async () => {
  const port = await freePort();
  const site = await startSite({ ...(await emptyDatabase('sqlite')), METRICS_PORT: String(port) });
  await populate(site);
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  for (const line of [
    'dorak_moves_total 11',
    'dorak_players_connected 2',
    'dorak_matches_open 1',
    'dorak_database_up 1',
    'route="POST /api/auth/register",status="201"} 2',
  ]) {
    expect(text).toContain(line);
  }
  for (const path of ['/metrics', '/api/metrics']) expect((await fetch(site.origin + path)).status).toBe(404);
});
