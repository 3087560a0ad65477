import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { reachableOrigins } from './addresses';
import { readSettings } from './settings';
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
