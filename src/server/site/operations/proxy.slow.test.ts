import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join, resolve } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { QUICK_WIN, connect, play, signUp, startGame } from '../../testing/client';
import { buildNextRelease } from '../../testing/next-build';
import { startProcess, temporaryFolder } from '../../testing/process';
import { findProgram } from '../../testing/programs';
import { freePort, startRedis } from '../../testing/services';
import { emptyDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

/** Runs the documented Caddyfile on loopback, with a certificate authority that only this test trusts. */
async function startCaddy(host, servers) {
  const folder = temporaryFolder();
  const options = [
    'admin off',
    'skip_install_trust',
    'auto_https disable_redirects',
    `storage file_system ${folder}`,
    'default_bind 127.0.0.1',
  ];
  writeFileSync(
    join(folder, 'Caddyfile'),
    readFileSync(resolve('deploy/Caddyfile'), 'utf8').replace('{', ['{', ...options].join('\n')),
  );
  const env = {
    HOME: folder,
    SITE_HOST: host,
    DORAK_SERVERS: servers.map(({ origin }) => new URL(origin).host).join(' '),
  };
  const caddy = spawn(findProgram('caddy'), ['run'], { cwd: folder, env, stdio: 'ignore' });
  onTestFinished(() => (caddy.kill('SIGKILL'), once(caddy, 'exit')));
  const root = join(folder, 'pki/authorities/local/root.crt');
  return until(() => existsSync(root) && readFileSync(root, 'utf8'));
}

/** Takes a page from one server and everything that it needs from another. Returns the page's word for OK. */
async function loadAcross(pageServer, fileServer) {
  const textAt = async (server, path, headers) => {
    const response = await fetch(server.origin + path, { headers });
    expect(response.status, path).toBe(200);
    return { text: await response.text(), cache: response.headers.get('cache-control') };
  };
  const assets = new Set((await textAt(pageServer, '/login')).text.match(/\/assets\/[\w.-]+/g));
  expect(assets.size).toBeGreaterThan(2);
  for (const path of assets) {
    const original = await textAt(pageServer, path);
    for (const encoding of ['br', 'identity'])
      expect(await textAt(fileServer, path, { 'accept-encoding': encoding })).toEqual(original);
  }
  const [query] = /\?v=\w+/.exec((await textAt(pageServer, '/sw.js')).text);
  return JSON.parse((await textAt(fileServer, `/i18n/languages/english/common.json${query}`)).text).ok;
}

test.runIf(inject('postgresUrl') && inject('hasRedis') && inject('hasCaddy'))(
  'behind the documented proxy, pages load and a game carries on over wss while each server gets a new build',
  async () => {
    const nextRelease = await buildNextRelease('Fine');
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const host = `127.0.0.1:${await freePort()}`;
    const origin = `https://${host}`;
    const env = {
      ...(await emptyDatabase('postgres')),
      REDIS_URL: redis.url,
      PUBLIC_URL: origin,
      TRUST_PROXY: '1',
      CONFIRM_EMAIL: 'off',
    };
    const servers = await Promise.all([1, 2].map(() => startProcess(env)));
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
    const ca = await startCaddy(host, servers);

    const visit = () =>
      new Promise((done) =>
        get(origin, { ca }, (response) => done(response.resume())).on('error', () => done(null)),
      );
    const page = await until(visit);
    expect([page.statusCode, page.headers['strict-transport-security']]).toEqual([200, 'max-age=31536000']);

    const players = [];
    for (const server of servers) {
      const options = { ca, extraHeaders: { origin }, reconnection: true, reconnectionDelay: 50 };
      players.push(await connect(origin, (await signUp(server)).accessToken, options));
    }
    onTestFinished(() => players.forEach((player) => player.close()));
    const roomId = await startGame(...players, { kind: 'random' });
    for (const [index, server] of servers.entries()) {
      await play(players, roomId, QUICK_WIN.connect4.slice(0, 2));
      await server.stop();
      expect((await visit()).statusCode).toBe(200);
      servers[index] = await startProcess(server.env, { command: nextRelease });
      const words = [await loadAcross(servers[0], servers[1]), await loadAcross(servers[1], servers[0])];
      expect(words).toEqual(['Fine', index === 0 ? 'OK' : 'Fine']);
      await until(() => players.every(({ socket }) => socket.connected));
    }
    await play(players, roomId, QUICK_WIN.connect4.slice(4));
    expect(await players[1].hears('game-over')).toMatchObject({ reason: 'line', winnerColor: 'red' });
  },
  180_000,
);
