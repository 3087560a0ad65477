import { spawn } from 'node:child_process';
import type { SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { until } from './wait';

export type Env = Record<string, string | undefined>;
type Options = SpawnOptionsWithoutStdio & { command?: string };

/** `npm start`, the image and the systemd unit all give Node this. */
export const NODE_OPTION = '--v8-pool-size=0';

export const temporaryFolder = () => mkdtempSync(join(process.env.DORAK_TEST_FOLDER ?? tmpdir(), 'dorak-'));

/** Runs the built command in its own process, without this shell's settings or the checkout's .env. */
export function runDorak(
  args: string[],
  env: Env,
  { command = 'dist/server/cli.js', ...options }: Options = {},
) {
  const child = spawn(process.execPath, [NODE_OPTION, resolve(command), ...args], {
    cwd: dirname(command),
    env: { PATH: process.env.PATH, ...env },
    ...options,
  });
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  child.on('exit', () => process.off('exit', kill));
  const run = { child, output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (run.output += text));
  return run;
}

export async function startProcess(settings: Env = {}, options?: Options) {
  const env = { PORT: '0', DATA_DIR: temporaryFolder(), ...settings };
  const run = runDorak([], env, options);
  const origin = await until(() => {
    if (run.child.exitCode !== null) throw new Error(run.output);
    return /ready at (http:\/\/127\.0\.0\.1:\d+)/.exec(run.output)?.[1];
  }, 30_000);
  function stop(signal: NodeJS.Signals = 'SIGTERM') {
    run.child.kill(signal);
    return run.exited;
  }
  return Object.assign(run, { origin, stop, env: { ...env, PORT: new URL(origin).port } });
}

/** Runs a command to its end, and returns its exit code and output. */
export async function dorak(env: Env, ...args: string[]) {
  const run = runDorak(args, env);
  return { code: await run.exited, output: run.output };
}
