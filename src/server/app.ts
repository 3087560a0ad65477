import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Random } from '../games/game';
import { MINUTE, SECOND } from '../protocol/constants';
import type { PageRenderer } from '../protocol/site';
import { loginRoutes } from './accounts/login-routes';
import { Logins } from './accounts/logins';
import { ownDataRoutes } from './accounts/own-data-routes';
import { passwordRoutes } from './accounts/password-routes';
import { profileRoutes } from './accounts/profile-routes';
import { signUpRoutes } from './accounts/sign-up-routes';
import { reachableOrigins } from './addresses';
import { BotPool } from './bots/pool';
import type { Core } from './core';
import { openDatabase } from './db/open';
import { HttpError, OperatorError } from './errors';
import { createApi } from './http/api';
import { createServer } from './http/server';
import { Job } from './job';
import { createCourier } from './mail/courier';
import { Outbox } from './mail/outbox';
import { createMatches } from './matches';
import { matchEvents } from './matches/events';
import { LEASE_LAPSE } from './matches/lease';
import { matchRoutes } from './matches/routes';
import { Notifications, notificationRoutes } from './notifications/notifications';
import { Calendar } from './rewards/calendar';
import { Leaderboard, leaderboardRoutes } from './rewards/leaderboard';
import { Scoring } from './rewards/scoring';
import type { Settings } from './settings';
import { serveSite } from './site';
import { acceptSockets } from './sockets/gateway';
import { Hub } from './sockets/hub';
import { sweep } from './sweep';
import { MemoryCounters, Throttle } from './throttle';

export interface Surroundings {
  log: Logger;
  now: () => number;
  random: Random;
  /** Writes to the operator's terminal, apart from the log. */
  print: (text: string) => void;
  renderer: PageRenderer;
}

export interface App {
  core: Core;
  /** The background work, in the order it depends on. */
  jobs: Job[];
  /** Returns the origins where the site can be reached. */
  listen(): Promise<string[]>;
  close(): Promise<void>;
}

export async function createApp(
  settings: Settings,
  { log, now, random, print, renderer }: Surroundings,
): Promise<App> {
  const db = await openDatabase(settings);
  const server = await createServer(settings, log, renderer.inlineScripts);
  const hub = new Hub(server.server, settings);
  const throttle = new Throttle(new MemoryCounters(now));
  let origin = settings.publicUrl ?? '';
  const core: Core = { settings, db, hub, throttle, log, now, random, origin: () => origin };

  const logins = new Logins(core);
  const outbox = new Outbox(core, createCourier(settings, print));
  const notifications = new Notifications(core);
  const calendar = new Calendar(settings.timeZone, settings.weekStart);
  const leaderboard = new Leaderboard(core, calendar);
  const bots = new BotPool(random);
  const matches = createMatches(core, new Scoring(calendar, leaderboard, notifications), notifications, bots);
  const { store, lease, presence, timekeeper } = matches;

  const api = createApi(server, logins, settings);
  api('GET /health', () =>
    lease.age > LEASE_LAPSE
      ? Promise.reject(new HttpError('UNAVAILABLE'))
      : Promise.resolve({ status: 'ok' }),
  );
  signUpRoutes(api, core, outbox);
  loginRoutes(api, core, logins);
  passwordRoutes(api, core, logins);
  profileRoutes(api, core);
  ownDataRoutes(api, core, { logins, store, notifications });
  notificationRoutes(api, notifications);
  leaderboardRoutes(api, leaderboard);
  matchRoutes(api, core, matches, logins);
  await serveSite(server, core, renderer);
  acceptSockets({ core, logins, handlers: matchEvents(core, matches), watcher: presence });

  const jobs = [
    timekeeper.heartbeat,
    timekeeper.deadlines,
    outbox.job,
    new Job('Closing ended logins', SECOND, log, () => logins.closeEndedSockets()),
    new Job('Sweeping', 10 * MINUTE, log, () => (store.forgetIdle(), sweep(core))),
  ];

  async function listen(): Promise<string[]> {
    await leaderboard.followCalendar();
    await timekeeper.catchUp();
    await server
      .listen({ host: settings.host, port: settings.port })
      .catch((error: NodeJS.ErrnoException) => {
        const setting = error.code === 'EADDRINUSE' || error.code === 'EACCES' ? 'PORT' : 'HOST';
        throw error.syscall ? new OperatorError(`${setting} cannot be used: ${error.message}`) : error;
      });
    const origins = reachableOrigins(settings.host, (server.server.address() as AddressInfo).port);
    origin ||= origins[0];
    for (const job of jobs) job.start();
    return [...new Set([origin, ...origins])];
  }

  async function close(): Promise<void> {
    presence.freeze();
    hub.dropAll();
    await Promise.all([server.close(), bots.close(), ...jobs.map((job) => job.stop())]);
    await lease.release().catch((err: unknown) => log.warn({ err }, 'The lease could not be released'));
    await db.close();
  }

  return { core, jobs, listen, close };
}
