import type { FastifyInstance } from 'fastify';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { MailHealth } from '../../people';
import type { Lease } from '../../matches';
import { Activity } from './activity';

/** The health check, the admins' overview, and the metrics that describe the server as a whole. */
export function monitor(api: Api, server: FastifyInstance, core: Core, lease: Lease, mail: MailHealth): void {
  const { metrics, hub, relay, db, log } = core;

  // Without Redis or mail games go on, so a load balancer must not drop the server for that.
  api('GET /health', () =>
    lease.isHealthy
      ? Promise.resolve({
          status: relay?.isUp === false || mail.status !== 'ok' ? 'degraded' : 'ok',
          mail: mail.status,
        })
      : Promise.reject(new HttpError('UNAVAILABLE')),
  );

  const activity = new Activity(core);
  api('GET /admin/site', async () => ({
    days: await activity.lately(),
    mail: core.settings.smtpUrl ? mail.status : ('off' as const),
    database: lease.isHealthy ? ('ok' as const) : ('down' as const),
    redis: relay ? (relay.isUp ? ('ok' as const) : ('down' as const)) : ('off' as const),
  }));

  const count = async (table: 'matches' | 'outbox', column: 'deadline' | 'due_at'): Promise<number> => {
    const rows = db.read.selectFrom(table).where(column, 'is not', null);
    return (await rows.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
  };
  metrics.gauge('players_connected', 'Players connected to this server', () => hub.users.size);
  metrics.gauge('matches_open', 'Games running and private rooms waiting, on all servers', () =>
    count('matches', 'deadline'),
  );
  metrics.gauge('mails_waiting', 'Mails not yet sent, on all servers', () => count('outbox', 'due_at'));
  metrics.gauge('bot_backlog', 'Players with work waiting, per worker', () => core.bots.backlog);
  metrics.gauge('database_up', 'Whether the database accepts writes', () => Number(lease.isHealthy));
  metrics.gauge('mail_up', 'Whether the mail server takes our mail', () => Number(mail.status === 'ok'));
  if (relay) metrics.gauge('redis_up', 'Whether Redis can be reached', () => Number(relay.isUp));

  server.addHook('onResponse', (request, { statusCode: status, elapsedTime }, next) => {
    // The route's pattern, never the URL, which may hold a token or a room code.
    const pattern = request.routeOptions.url;
    const route = pattern?.startsWith('/api/') ? `${request.method} ${pattern}` : 'site';
    metrics.requests.observe({ route, status }, elapsedTime / 1000);
    log.debug({ route, status, ms: Math.round(elapsedTime) }, 'Answered');
    next();
  });
}
