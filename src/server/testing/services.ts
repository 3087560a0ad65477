// Throwaway database servers, started from this machine's own binaries.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { until } from './wait';

export function findProgram(...names) {
  const debian = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...debian.map((version) => `/usr/lib/postgresql/${version}/bin`),
  ];
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file));
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function launch(program, args, options, ready) {
  const child = spawn(program, args, options);
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (output = (output + text).slice(-4000)));
  await until(() => {
    if (child.exitCode !== null) throw new Error(output);
    return ready.test(output);
  }, 60_000);
  return (signal) => (child.kill(signal), exited);
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres({ durable = false } = {}) {
  const initdb = findProgram('initdb');
  const folder = mkdtempSync(join(tmpdir(), 'dorak-postgres-'));
  const options = { ...unprivileged(), cwd: folder, env: { LC_ALL: 'C' } };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  execFileSync(initdb, ['-D', folder, '-U', 'dorak', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);

  const port = await freePort();
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', ...(durable ? [] : ['-F'])];
  const start = () => launch(join(dirname(initdb), 'postgres'), args, options, /ready to accept connections/);
  let stop = await start();
  return {
    url: `postgres://dorak@127.0.0.1:${port}/postgres`,
    stop: () => stop('SIGINT'),
    start: async () => (stop = await start()),
    async close() {
      await stop('SIGINT');
      rmSync(folder, { recursive: true });
    },
  };
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const start = () =>
    launch(
      findProgram('redis-server', 'valkey-server'),
      args,
      { cwd: tmpdir() },
      /Ready to accept connections/,
    );
  let stop = await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    stop: () => stop('SIGKILL'),
    start: async () => (stop = await start()),
  };
}
