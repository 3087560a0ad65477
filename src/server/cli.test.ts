import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { reachableOrigins } from './platform/addresses';
import { readSettings } from './platform/settings';
import { http } from './testing/client';
import { runDorak, startProcess, temporaryFolder } from './testing/process';

test('with no arguments it serves, says where, and warns that it sends no mail', async () => {
  const site = await startProcess();
  onTestFinished(() => site.stop());
  expect((await http(site.origin, 'GET /health')).status).toBe(200);
  expect(site.output).toContain('SMTP_URL is not set');
  expect(readdirSync(site.env.DATA_DIR)).toContain('dorak.sqlite');

  const second = runDorak([], { ...site.env, DATA_DIR: temporaryFolder() });
  expect(await second.exited).toBe(1);
  expect(second.output).toMatch(/^dorak: PORT cannot be used: .*\n$/);
  expect(await site.stop()).toBe(0);
});

test('a bad setting stops start-up with one line that names it and not its value', async () => {
  const run = runDorak([], { DATA_DIR: temporaryFolder(), SMTP_URL: 'ftp://user:secret@mail.example' });
  expect(await run.exited).toBe(1);
  expect(run.output).toBe('dorak: SMTP_URL must be a URL that starts with smtp:// or smtps://.\n');
});

test.each([
  ['PORT', '70000'],
  ['PORT', '80a'],
  ['HOST', 'a b'],
  ['PUBLIC_URL', 'games.example'],
  ['PUBLIC_URL', 'http://0.0.0.0:3000'],
  ['PUBLIC_URL', 'https://games.example/path'],
  ['DATABASE_URL', 'mysql://db'],
  ['REDIS_URL', 'localhost'],
  ['CONFIRM_EMAIL', 'maybe'],
  ['MAIL_FROM', 'nobody'],
  ['MAIL_FROM', "'a@b.test"],
  ['MAIL_FROM', 'a@b.test,c@d.test'],
  ['SMTP_URL', 'smtp://'],
  ['TRUST_PROXY', 'true'],
  ['ALLOWED_ORIGINS', '*'],
  ['TIME_ZONE', 'Mars/Olympus'],
  ['WEEK_START', 'someday'],
  ['GRACE_SECONDS', '-1'],
  ['GA_MEASUREMENT_ID', '"><script>'],
  ['SOCIAL_URL', 'javascript:alert(1)'],
])('%s=%s is refused', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
});

test('a wildcard host never becomes a link', () => {
  expect(reachableOrigins('0.0.0.0', 3000).join()).not.toContain('0.0.0.0');
  expect(reachableOrigins('::1', 3000)).toEqual(['http://[::1]:3000']);
});

test('quotes, spaces and direction marks around a setting change nothing', () => {
  const clean = {
    PORT: '80',
    MAIL_FROM: 'a@b.test',
    DATA_DIR: 'club',
    SMTP_URL: 'smtp://mail.test',
    SITE_NAME: 'نادي',
  };
  for (const written of ["'$'", '"$" ', '“$”', '\u200f$\u200e\r']) {
    const env = Object.entries(clean).map(([name, value]) => [name, written.replace('$', value)]);
    expect(readSettings(Object.fromEntries(env))).toEqual(readSettings(clean));
  }
});

test.each(['pa$word', 'a$$b$&${c}', 'a#b', '12#b', '12/b', '12?b', 'a@b#c', '100%', 'a b:c', 'سر'])(
  'the password %s may be written in a URL as it is, or encoded',
  (password) => {
    for (const written of [password, encodeURIComponent(password)]) {
      const { smtpUrl, databaseUrl, redisUrl } = readSettings({
        SMTP_URL: `smtps://me@club.test:${written}@host.test:465`,
        DATABASE_URL: `postgres://dorak:${written}@host.test/dorak?sslmode=verify-full`,
        REDIS_URL: `redis://:${written}@host.test`,
      });
      for (const url of [smtpUrl, databaseUrl, redisUrl].map((text) => new URL(text)))
        expect([url.hostname, decodeURIComponent(url.password)]).toEqual(['host.test', password]);
    }
  },
);

test.each(['pa$word', 'a%41', 'a@b/c#d', 'سر'])(
  'POSTGRES_PASSWORD=%s reaches the driver whole',
  (password) => {
    const passwordFor = (DATABASE_URL) =>
      new pg.Client(readSettings({ DATABASE_URL, POSTGRES_PASSWORD: `'${password}'` }).databaseUrl).password;
    expect(passwordFor('postgres://dorak@db.test/dorak')).toBe(password);
    expect(passwordFor('postgres://dorak:own@db.test/dorak')).toBe('own');
  },
);

test('an @ in the query of a URL is not taken for the end of a password', () => {
  const DATABASE_URL = 'postgres://db.test:5432/dorak?user=me@club';
  expect(readSettings({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

async function backUpBeside(envFile, env) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, '.env'), envFile);
  const run = runDorak(['backup', 'file'], env, { cwd: folder });
  await run.exited;
  return run.output;
}

const SAVED_ON_WINDOWS = '\ufeffDATA_DIR="نادي #1"\r\n# A comment\r\nPORT=never\r\n';

test('a .env file saved on Windows is read, after the environment', async () => {
  expect(await backUpBeside(SAVED_ON_WINDOWS, { PORT: '80' })).toMatch(/holds no database \(.*نادي #1\)/);
});

test('a .env file in UTF-16 stops start-up, and the message says how to save it', async () => {
  expect(await backUpBeside(Buffer.from(SAVED_ON_WINDOWS, 'utf16le'))).toBe(
    'dorak: .env is not UTF-8 text. Save it again with the encoding UTF-8.\n',
  );
});

test('a $ in .env is only a character', async () => {
  expect(await backUpBeside('DATA_DIR=a$HOME$$b${PORT}\n')).toContain('a$HOME$$b${PORT})');
});

test('a password that a # would cut short in .env stops start-up', async () => {
  expect(await backUpBeside('SMTP_URL=smtp://me:12#34@mail.test\n')).toBe(
    'dorak: SMTP_URL in .env has a #, which starts a comment. Put the value in quotes.\n',
  );
});

test.each(['20.18.3', '21.7.3', '22.11.0'])('Node %s is told that it cannot build', (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'scripts/run.js', 'build']);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining('Install Node 24')]);
});
