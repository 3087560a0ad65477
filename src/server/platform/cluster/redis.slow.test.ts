import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { pino } from 'pino';
import { openDatabase } from '../../storage/open';
import { backUp, restore } from '../../site/operations/backups';
import { readSettings } from '../settings';
import { http } from '../../testing/client';
import { startProcess, temporaryFolder } from '../../testing/process';
import { makeCertificate, startRedis } from '../../testing/services';
import { emptyDatabase } from '../../testing/site';
import { until } from '../../testing/wait';
import { joinCluster } from './index';

async function redisUrl() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return redis.url;
}

async function joinWith(settings) {
  const db = await openDatabase(settings, 'server');
  const cluster = await joinCluster(settings, db, pino({ level: 'silent' }), Date.now);
  onTestFinished(() => (cluster.close(), db.close()));
  const heard = [];
  await cluster.relay.listen('news', (message) => heard.push(message));
  return { ...cluster, heard };
}

describe.runIf(inject('postgresUrl') && inject('hasRedis'))('Redis', () => {
  test('a site and its restored copy, on one Redis, share no messages and no counts', async () => {
    const REDIS_URL = await redisUrl();
    const live = readSettings({ ...(await emptyDatabase('postgres')), REDIS_URL });
    const copy = readSettings({ ...(await emptyDatabase('postgres')), REDIS_URL });
    const [one, two] = await Promise.all([joinWith(live), joinWith(live)]);
    const file = join(temporaryFolder(), 'backup');
    await backUp(live, file);
    await restore(copy, file, false);
    const other = await joinWith(copy);

    // Each count is answered after the message sent before it, which fixes their order.
    other.relay.send('news', 'from the copy');
    await other.counters.add('key', 1, 60_000);
    one.relay.send('news', 'from the site');
    await one.counters.add('key', 1, 60_000);
    await until(() => two.heard.includes('from the site'));
    expect([two.heard, (await two.counters.add('key', 1, 60_000)).count]).toEqual([['from the site'], 2]);
  });

  test.runIf(inject('hasOpenSsl'))(
    'rediss:// reaches a service that goes by the name in the handshake',
    async () => {
      const { port } = new URL(await redisUrl());
      const { key, cert, file } = makeCertificate();
      const front = createServer({ key, cert }, (client) => {
        if (client.servername !== 'localhost') return client.destroy();
        const redis = connect(port, '127.0.0.1');
        for (const socket of [client, redis]) socket.on('error', () => undefined);
        client.pipe(redis).pipe(client);
      });
      await once(front.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void front.close());
      const site = await startProcess({
        ...(await emptyDatabase('postgres')),
        REDIS_URL: `rediss://localhost:${front.address().port}`,
        NODE_EXTRA_CA_CERTS: file,
      });
      onTestFinished(() => site.stop());
      await until(async () => (await http(site.origin, 'GET /health')).body.status === 'ok');
    },
  );
});
