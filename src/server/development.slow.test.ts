import { spawn } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from './testing/process';
import { until } from './testing/wait';

const isFree = (port) =>
  new Promise((answer) => {
    const socket = connect(port, '127.0.0.1', () => (socket.destroy(), answer(false)));
    socket.on('error', () => answer(true));
  });

/** Below the ports that the system hands out, which other tests are taking. */
async function twoFreePorts(first = 21_000) {
  return (await isFree(first)) && (await isFree(first + 1)) ? first : twoFreePorts(first + 2);
}

test('the development server draws pages from the source, and passes calls to the real server', async () => {
  // In a copy, as it rebuilds the server that the other tests are using.
  const folder = temporaryFolder();
  for (const name of [
    'src',
    'scripts',
    'public',
    'dist',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.ts',
  ])
    cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));

  const port = await twoFreePorts();
  const env = { PATH: process.env.PATH, PORT: String(port) };
  const child = spawn(process.execPath, ['scripts/dev.js'], { cwd: folder, env });
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => (output += bytes));
  await until(() => {
    if (child.exitCode !== null) throw new Error(output);
    return output.includes('developing at') && output.includes('ready at');
  }, 120_000);

  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get('/?lng=ar')).text()).toContain('حان دورك');
  expect((await get('/src/web/main.tsx')).status).toBe(200);
  expect((await get('/api/health')).status).toBe(200);
});
