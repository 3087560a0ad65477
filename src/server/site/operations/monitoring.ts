import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import type { FastifyInstance } from 'fastify';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { MailHealth } from '../../people';
import type { Lease } from '../../matches';
import type { Tables } from '../../storage/tables';
import { Activity } from './activity';
import { describeBackups } from './backup-schedule';

/** Sets up the health check, the admins' overview, and the metrics that describe the server as a whole. */
export function setUpMonitoring(
  api: Api,
  server: FastifyInstance,
  core: Core,
  lease: Lease,
  mail: MailHealth,
): void {
  const { metrics, hub, relay, db, log } = core;

  // Games go on without Redis or mail, so a load balancer must not drop the server for lacking them.
  api('GET /health', () => {
    if (!lease.isHealthy) return Promise.reject(new HttpError('UNAVAILABLE'));
    const isDegraded = relay?.isUp === false || mail.status !== 'ok';
    return Promise.resolve({ status: isDegraded ? 'degraded' : 'ok', mail: mail.status });
  });

  function redisStatus(): 'ok' | 'down' | 'off' {
    if (!relay) return 'off';
    return relay.isUp ? 'ok' : 'down';
  }

  const activity = new Activity(core);
  api('GET /admin/site', async () => ({
    days: await activity.latestDays(),
    mail: core.settings.smtpUrl ? mail.status : ('off' as const),
    database: lease.isHealthy ? ('ok' as const) : ('down' as const),
    redis: redisStatus(),
    backups: await describeBackups(core),
  }));

  const count = async <Table extends keyof Tables>(
    rows: SelectQueryBuilder<Tables, Table, object>,
  ): Promise<number> =>
    (
      await rows
        .select(sql<number>`count(*)`.as('count'))
        .$castTo<{ count: number }>()
        .executeTakeFirstOrThrow()
    ).count;
  metrics.gauge('players_connected', 'Players connected to this server', () => hub.users.size);
  // Games over days are left out, since counting them would hold up moves at every scrape.
  metrics.gauge('matches_open', 'Live games running and private rooms waiting, on all servers', () =>
    count(db.read.selectFrom('matches').where('pace', '=', 'live').where('deadline', 'is not', null)),
  );
  metrics.gauge('mails_waiting', 'Mails not yet sent, on all servers', () =>
    count(db.read.selectFrom('outbox').where('due_at', 'is not', null)),
  );
  metrics.gauge('bot_backlog', 'Players with work waiting, per worker', () => core.bots.backlog);
  metrics.gauge('database_up', 'Whether the database accepts writes', () => Number(lease.isHealthy));
  metrics.gauge('mail_up', 'Whether the mail server takes our mail', () => Number(mail.status === 'ok'));
  if (relay) metrics.gauge('redis_up', 'Whether Redis can be reached', () => Number(relay.isUp));

  server.addHook('onResponse', (request, { statusCode: status, elapsedTime }, next) => {
    // Only the route's pattern is recorded, because the URL may hold a token or a room code.
    const pattern = request.routeOptions.url;
    const route = pattern?.startsWith('/api/') ? `${request.method} ${pattern}` : 'site';
    metrics.requests.observe({ route, status }, elapsedTime / 1000);
    log.debug({ route, status, ms: Math.round(elapsedTime) }, 'Answered');
    next();
  });
}
