import type { AddressInfo } from 'node:net';
import { MINUTE, SECOND } from '../protocol/constants';
import type { PageRenderer } from '../protocol/site';
import { loginRoutes } from './auth/login-routes';
import { Logins } from './auth/logins';
import { ownDataRoutes } from './privacy';
import { passwordRoutes } from './auth/password-routes';
import { Passwords } from './auth/passwords';
import { profileRoutes } from './profile';
import { signUpRoutes } from './auth/sign-up-routes';
import { reachableOrigins } from './platform/addresses';
import { joinCluster } from './platform/cluster';
import { handOverWhenCutOff } from './live/hand-over';
import type { Core } from './platform/core';
import { openDatabase } from './platform/db/open';
import { OperatorError } from './platform/errors';
import { friendRoutes } from './friends';
import { historyRoutes } from './history';
import { createApi } from './platform/http/api';
import { createServer } from './platform/http/server';
import { Job } from './platform/jobs/job';
import { createCourier } from './platform/mail/courier';
import { Outbox } from './auth/outbox';
import { createMatches } from './matches';
import { matchEvents } from './matches/events';
import { unseatBanned } from './matches/leave';
import { matchRoutes } from './compat';
import { Notifications, notificationRoutes } from './notifications/notifications';
import { Metrics } from './platform/metrics';
import { monitor } from './operations/monitoring';
import { sweep } from './operations/sweep';
import { puzzleRoutes } from './puzzles';
import { ratingRoutes } from './ratings/ratings';
import { Calendar } from './platform/calendar';
import { Leaderboard, leaderboardRoutes } from './rewards/leaderboard';
import { Scoring } from './rewards/scoring';
import type { Settings } from './platform/settings';
import { serveSite } from './site';
import { invitePreview } from './site/invite-preview';
import { Gateway } from './platform/sockets/gateway';
import { Hub } from './platform/sockets/hub';
import { Throttle } from './platform/throttle';
import { BotPool } from './platform/workers/bot-pool';

export interface Surroundings extends Pick<Core, 'log' | 'now' | 'wait' | 'random'> {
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
  { log, now, wait, random, print, renderer }: Surroundings,
): Promise<App> {
  const db = await openDatabase(settings, 'server');
  const cluster = await joinCluster(settings, db, log, now);
  const server = await createServer(settings, log, renderer.inlineScripts);
  const hub = new Hub(cluster.relay);
  const throttle = new Throttle(cluster.counters);
  const [passwords, bots, metrics] = [new Passwords(), new BotPool(random), new Metrics()];
  let origin = settings.publicUrl ?? '';
  const core: Core = {
    settings,
    db,
    hub,
    throttle,
    passwords,
    bots,
    log,
    metrics,
    now,
    wait,
    random,
    origin: () => origin,
  };

  const logins = new Logins(core);
  const outbox = new Outbox(core, createCourier(settings, print));
  const notifications = new Notifications(core);
  const calendar = new Calendar(settings.timeZone, settings.weekStart);
  const leaderboard = new Leaderboard(core, calendar);
  const matches = createMatches(
    core,
    new Scoring(calendar, leaderboard, notifications),
    notifications,
    cluster.relay,
  );
  const { store, lease, presence, timekeeper, catchUp } = matches;

  const api = createApi(server, logins, settings);
  monitor(api, server, core, matches, cluster.relay, outbox.trouble);
  signUpRoutes(api, core, outbox);
  loginRoutes(api, core, logins);
  passwordRoutes(api, core, logins);
  profileRoutes(api, core);
  ownDataRoutes(api, core, { logins, store, notifications });
  notificationRoutes(api, notifications);
  leaderboardRoutes(api, leaderboard);
  matchRoutes(api, core, matches, logins);
  ratingRoutes(api, core);
  friendRoutes(api, core, notifications, matches.lobby);
  historyRoutes(api, core, matches);
  puzzleRoutes(api, core, calendar);
  await serveSite(server, core, renderer, invitePreview(core, matches.lookUps), cluster.files);
  const gateway = new Gateway(server.server, {
    core,
    logins,
    handlers: matchEvents(core, matches),
    onPresence: (userId) => presence.sync(userId),
  });

  const jobs = [
    timekeeper.heartbeat,
    timekeeper.deadlines,
    catchUp.job,
    new Job('Pairing', SECOND, log, () => matches.queue.widen()),
    outbox.job,
    new Job('Enforcing bans', SECOND, log, () => unseatBanned(core, store)),
    new Job('Closing ended logins', SECOND, log, () => logins.closeEndedSockets()),
    new Job('Sweeping', 10 * MINUTE, log, (isStopping) => (store.forgetIdle(), sweep(core, isStopping))),
  ];

  if (cluster.relay)
    jobs.push(
      handOverWhenCutOff(
        core,
        cluster.relay,
        () => lease.isHealthy,
        () => gateway.closeAll(),
      ),
    );

  async function listen(): Promise<string[]> {
    await leaderboard.followCalendar();
    await timekeeper.settle();
    if (settings.metrics.port) await metrics.listen(settings.metrics.host, settings.metrics.port);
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

  /** Drains: whatever has begun is finished and answered, and players are handed on to the next server. */
  async function close(): Promise<void> {
    presence.freeze();
    // No deadline may fire here once this server has stopped taking moves.
    await Promise.all([
      gateway.drain(),
      server.close(),
      timekeeper.deadlines.stop(),
      timekeeper.heartbeat.stop(),
    ]);
    await lease.release().catch((err: unknown) => log.warn({ err }, 'The lease could not be released'));
    await Promise.all([bots.close(), passwords.close(), ...jobs.map((job) => job.stop())]);
    metrics.close();
    cluster.close();
    await db.close();
  }

  return { core, jobs, listen, close };
}
