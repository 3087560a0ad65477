import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { pino } from 'pino';
import { describe, expect, inject, onTestFinished } from 'vitest';
import { seededRandom } from '../../games/random';
import { createApp } from '../app';
import { readSettings } from '../platform/settings';
import { loadRenderer } from '../site/pages/pages';
import { connect, http, signUp } from './client';
import { startMailbox } from './mailbox';
import { temporaryFolder } from './process';
import { lendThreads, migratedSqlite, reuseHashOnce } from './shortcuts';

/** Each project in vitest.config.ts names the databases that it runs on. */
export const DATABASES = inject('databases');

/** Returns settings that name a new, empty database. */
export async function emptyDatabase(database, serverUrl = inject('postgresUrl')) {
  if (database === 'sqlite') return { DATA_DIR: temporaryFolder() };
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create schema ${schema}`);
  await client.end();
  return { DATA_DIR: temporaryFolder(), DATABASE_URL: `${serverUrl}?options=-c%20search_path%3D${schema}` };
}

/**
 * Starts the whole server in this process, on a clock that moves only when the test says. It closes with the
 * test.
 */
export async function startSite(
  env,
  { clock = { now: Date.UTC(2026, 0, 14, 12) }, withMail = false, expectErrors = false } = {},
) {
  const mailbox = withMail ? await startMailbox() : null;
  const printed = [];
  const logged = [];
  const sockets = [];
  const waits = [];
  const app = await createApp(
    readSettings({
      PORT: '0',
      BACKUP_KEEP: '0',
      ...(mailbox ? { SMTP_URL: mailbox.url } : { CONFIRM_EMAIL: 'off' }),
      ...env,
    }),
    {
      log: pino({ level: 'debug' }, { write: (line) => logged.push(JSON.parse(line)) }),
      now: () => clock.now,
      async wait(ms) {
        waits.push(ms);
      },
      random: seededRandom(7),
      print: (text) => printed.push(text),
      renderer: await loadRenderer(),
    },
  );
  lendThreads(app.core.workers);
  const origin = (await app.listen()).at(-1);

  let closing;
  const close = () => (closing ??= app.close());
  onTestFinished(async () => {
    await close();
    for (const socket of sockets) socket.close();
    await mailbox?.close();
    if (!expectErrors) expect(logged.filter(({ level }) => level >= 50)).toEqual([]);
  });

  const site = {
    env,
    app,
    origin,
    clock,
    mailbox,
    printed,
    logged,
    waits,
    close,
    sql: app.core.db.read,
    http: (route, options) => http(origin, route, options),

    async connect(token, options) {
      const socket = await connect(origin, token, options);
      sockets.push(socket);
      return socket;
    },

    async user(details) {
      if (!details?.password) await reuseHashOnce(app.core.passwords);
      const user = await signUp(site, details);
      return Object.assign(user, {
        http: (route, body) => http(origin, route, { body, token: user.accessToken }),
      });
    },

    /** Signs up a user and opens one socket for them. */
    async player(details) {
      const user = await site.user(details);
      return Object.assign(user, await site.connect(user.accessToken));
    },

    /** Creates a guest and opens one socket for them. */
    async guest(name = 'Comet 42') {
      const { body: guest } = await http(origin, 'POST /auth/guest', { body: { name } });
      const asGuest = (route, body) => http(origin, route, { body, token: guest.accessToken });
      return Object.assign(guest, { http: asGuest }, await site.connect(guest.accessToken));
    },

    async runJobs() {
      for (const job of app.jobs) await job.run();
    },

    /**
     * Lets time pass with the server alive. It goes in short steps, because a longer one would look like an
     * outage.
     */
    async pass(ms) {
      for (let left = ms; left > 0; left -= 4000) {
        clock.now += Math.min(left, 4000);
        await app.jobs[0].run();
      }
      await site.runJobs();
    },

    /** Moves the clock in one step, which is safe only while no game is running. */
    async jump(ms) {
      clock.now += ms;
      await site.runJobs();
    },
  };
  return site;
}

/** Declares the same tests for each database. They are given a function that starts a site on it. */
export function onEachDatabase(declare) {
  describe.each(DATABASES)('on %s', (database) => {
    const newDatabase = () => (database === 'sqlite' ? migratedSqlite() : emptyDatabase(database));
    declare(
      async (env = {}, options = {}) => startSite({ ...(await newDatabase()), ...env }, options),
      database,
    );
  });
}
