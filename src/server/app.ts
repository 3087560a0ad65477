// Puts the server together. A new feature is a folder in one of the areas, and a line in the list below.
import type { AddressInfo } from 'node:net';
import { MINUTE } from '../protocol/constants';
import { newPassword } from '../protocol/fields';
import type { PageRenderer } from '../protocol/site';
import {
  Reviews,
  analysisFeature,
  dailyGridsFeature,
  lessonsFeature,
  mistakesFeature,
  puzzlesFeature,
  reviewsFeature,
  todayFeature,
} from './learning';
import {
  Logins,
  Notifications,
  Outbox,
  PushOutbox,
  authFeature,
  friendsFeature,
  groupsFeature,
  guestsFeature,
  notificationsFeature,
  passkeysFeature,
  privacyFeature,
  pupilsFeature,
  pushFeature,
  scrubbingFeature,
  uncommonPassword,
} from './people';
import {
  alertsFeature,
  backupsFeature,
  classesFeature,
  composePush,
  dailyMailFeature,
  specEventsFeature,
  setUpMonitoring,
  moveInPayload,
  perGameMessages,
  profileFeature,
  serveSite,
  siteChoicesFeature,
  linkPreviews,
} from './site';
import {
  ComputerGames,
  computerFeature,
  groupViewsFeature,
  lobbyFeature,
  pairingFeature,
  roomsFeature,
  tournamentsFeature,
} from './seating';
import { historyFeature, ratingsFeature, resultNoticesFeature, rewardsFeature } from './results';
import {
  Live,
  Matches,
  daysFeature,
  handOverWhenCutOff,
  liveFeature,
  matchesFeature,
  movesFeature,
} from './matches';
import type { MatchListener } from './matches';
import { moderationFeature } from './moderation';
import { OperatorError } from './operator-error';
import { reachableOrigins } from './platform/addresses';
import { Calendar } from './platform/calendar';
import { choresJob } from './platform/chores';
import { joinCluster } from './platform/cluster';
import type { Core } from './platform/core';
import { openDatabase } from './storage/open';
import { runSweeps } from './storage/sweep';
import type { Feature } from './platform/feature';
import { createApi } from './platform/http/api';
import { createServer } from './platform/http/server';
import { Job } from './platform/jobs/job';
import { createMailSender } from './platform/mail/sender';
import type { MailSender } from './platform/mail/sender';
import { Metrics } from './platform/metrics';
import type { Settings } from './platform/settings';
import { Gateway } from './platform/sockets/gateway';
import { Hub } from './platform/sockets/hub';
import { Throttle } from './platform/throttle';
import { Bots } from './platform/workers/bots';
import { Passwords } from './platform/workers/passwords';
import { Workers } from './platform/workers/workers';

export interface Surroundings extends Pick<Core, 'log' | 'now' | 'wait' | 'random'> {
  /** Writes to the operator's terminal, apart from the log. */
  print: (text: string) => void;
  renderer: PageRenderer;
}

export interface App {
  core: Core;
  matches: Matches;
  /** The background work, in the order it depends on. */
  jobs: Job[];
  /** Returns the origins where the site can be reached. */
  listen(): Promise<string[]>;
  close(): Promise<void>;
}

/** Features hear of a match's ending, and erase a user, in the order of this list. */
function listFeatures(
  core: Core,
  matches: Matches,
  live: Live,
  logins: Logins,
  outbox: Outbox,
  sendMail: MailSender,
): (Feature & MatchListener)[] {
  const notifications = new Notifications(core);
  const computer = new ComputerGames(core, matches);
  const reviews = new Reviews(core);
  const pushes = new PushOutbox(core, (request) => composePush(core, matches, request));
  return [
    liveFeature(core, matches, live),
    matchesFeature(core, matches),
    daysFeature(core, matches, live),
    roomsFeature(core, matches, live, notifications),
    pairingFeature(core, matches, live),
    lobbyFeature(core),
    // A group's tournaments pass to another owner before their host is erased from them.
    groupsFeature(core),
    groupViewsFeature(core),
    tournamentsFeature(core, matches, live),
    computerFeature(core, matches, live, computer),
    movesFeature(core, matches, live, {
      moveIn: moveInPayload,
      beforeSoloMove: (...move) => computer.beforeMove(...move),
    }),
    specEventsFeature(core, matches, live, computer, logins),
    classesFeature(core, matches, reviews),
    ratingsFeature(core),
    rewardsFeature(core),
    resultNoticesFeature(notifications),
    notificationsFeature(notifications),
    alertsFeature(core, matches, pushes),
    pushFeature(core, pushes),
    dailyMailFeature(core, sendMail),
    historyFeature(core, matches),
    reviewsFeature(core, matches, computer, reviews),
    analysisFeature(core, matches, computer),
    mistakesFeature(core, matches, computer, reviews),
    lessonsFeature(core),
    puzzlesFeature(core),
    dailyGridsFeature(core),
    todayFeature(core),
    friendsFeature(core, notifications),
    pupilsFeature(core, logins),
    profileFeature(core, matches),
    authFeature(core, logins, outbox),
    passkeysFeature(core, logins, outbox),
    moderationFeature(core, matches, reviews),
    scrubbingFeature(core),
    privacyFeature(core),
    guestsFeature(core, logins),
    backupsFeature(core),
    siteChoicesFeature(core),
  ];
}

export async function createApp(
  settings: Settings,
  { log, now, wait, random, print, renderer }: Surroundings,
): Promise<App> {
  const db = await openDatabase(settings, 'server');
  const cluster = await joinCluster(settings, db, log, now);
  const workers = new Workers();
  let origin = settings.publicUrl ?? '';
  const features: (Feature & MatchListener)[] = [];
  const core: Core = {
    settings,
    db,
    hub: new Hub(cluster.relay, now),
    relay: cluster.relay,
    throttle: new Throttle(cluster.counters),
    passwords: new Passwords(workers),
    bots: new Bots(workers, random),
    workers,
    calendar: new Calendar(settings.timeZone, settings.weekStart),
    features,
    log,
    metrics: new Metrics(),
    now,
    wait,
    random,
    origin: () => origin,
  };

  const matches = new Matches(core, perGameMessages);
  const live = new Live(core, matches);
  const logins = new Logins(core);
  const sendMail = createMailSender(settings, print);
  const outbox = new Outbox(core, sendMail);
  features.push(...listFeatures(core, matches, live, logins, outbox, sendMail));
  matches.listen(features);

  const server = await createServer(settings, log, renderer.inlineScripts);
  const api = createApi(server, logins, core, new Map([[newPassword, uncommonPassword]]));
  setUpMonitoring(api, server, core, live.lease, outbox.health);
  for (const feature of features) feature.calls?.(api);
  await serveSite(server, core, renderer, linkPreviews(core, matches.lookUps), cluster.files);
  const gateway = new Gateway(server.server, {
    ...core,
    logins,
    handlers: features.reduce<Feature['events'] & object>(
      (handlers, { events }) => ({ ...handlers, ...events }),
      {},
    ),
    onPresence: (userId) => live.presence.sync(userId),
  });

  const sweeps = features.flatMap((feature) => feature.sweeps ?? []);
  const jobs = [
    ...features.flatMap((feature) => feature.jobs ?? []),
    gateway.job,
    choresJob(core),
    new Job('Sweeping', 10 * MINUTE, log, (isStopping) => runSweeps(db, sweeps, now, isStopping)),
  ];
  if (core.relay)
    jobs.push(
      handOverWhenCutOff(
        core,
        core.relay,
        () => live.lease.isHealthy,
        () => gateway.closeAll(),
      ),
    );

  async function listen(): Promise<string[]> {
    // Last to first, since time is kept by the first, and its endings need the others to be ready.
    for (const feature of features.toReversed()) await feature.start?.();
    if (settings.metrics.port) await core.metrics.listen(settings.metrics.host, settings.metrics.port);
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
    const { presence, timekeeper, lease } = live;
    presence.freeze();
    // No deadline may fire here once this server has stopped taking moves.
    await Promise.all([
      gateway.drain(),
      server.close(),
      timekeeper.deadlines.stop(),
      timekeeper.heartbeat.stop(),
    ]);
    await lease.release().catch((err: unknown) => log.warn({ err }, 'The lease could not be released'));
    await Promise.all([workers.close(), ...jobs.map((job) => job.stop())]);
    core.metrics.close();
    cluster.close();
    await db.close();
  }

  return { core, matches, jobs, listen, close };
}
