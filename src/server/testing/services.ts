// These helpers start throwaway database servers from the locally installed programs.
import { execFileSync, spawn } from 'node:child_process';
import type { SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { temporaryFolder } from './process';
import { findProgram } from './programs';
import { until } from './wait';

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function launch(program: string, args: string[], options: SpawnOptionsWithoutStdio, ready: RegExp) {
  const child = spawn(program, args, options);
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (output = (output + text).slice(-4000)));
  await until(() => {
    if (child.exitCode !== null) throw new Error(output);
    return ready.test(output);
  }, 60_000);
  return (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres({
  durable = false,
  certificate,
}: { durable?: boolean; certificate?: { cert: string; key: string } } = {}) {
  const initdb = findProgram('initdb')!;
  const folder = mkdtempSync(join(tmpdir(), 'dorak-postgres-'));
  const options = { ...unprivileged(), cwd: folder, env: { LC_ALL: 'C' } };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  execFileSync(initdb, ['-D', folder, '-U', 'dorak', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);

  const port = await freePort();
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', ...(durable ? [] : ['-F'])];
  if (certificate) {
    for (const [name, text] of [
      ['server.crt', certificate.cert],
      ['server.key', certificate.key],
    ] as const) {
      writeFileSync(join(folder, name), text, { mode: 0o600 });
      if (options.uid) chownSync(join(folder, name), options.uid, options.gid);
    }
    args.push('-l');
  }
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
      findProgram('redis-server', 'valkey-server')!,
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

/** Starts a PgBouncer that pools by transaction, in front of the database that the URL names. */
export async function startPgBouncer(databaseUrl: string) {
  const [url, port] = [new URL(databaseUrl), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'dorak-pgbouncer-'));
  const options = { ...unprivileged(), cwd: folder };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'));
  const stop = await launch(findProgram('pgbouncer')!, ['pgbouncer.ini'], options, /process up/);
  url.port = String(port);
  return { url: url.href, close: () => stop('SIGKILL').then(() => rmSync(folder, { recursive: true })) };
}

/** Makes a self-signed certificate for the loopback names. */
export function makeCertificate() {
  const folder = temporaryFolder();
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert';
  const names = '-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  execFileSync('openssl', `${request} ${names}`.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name), 'utf8'));
  return { key, cert, file: join(folder, 'cert') };
}
