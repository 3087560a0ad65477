import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from './process';

/** Builds a later release, with other scripts, other styles and `common:ok` reworded. Returns its command. */
export async function buildNextRelease(ok) {
  const folder = temporaryFolder();
  for (const path of [
    'src',
    'public',
    'scripts',
    'LICENSE',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
  ])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const strings = join(folder, 'src/locales/english/common.json');
  writeFileSync(strings, JSON.stringify({ ...JSON.parse(readFileSync(strings, 'utf8')), ok }));
  appendFileSync(join(folder, 'src/web/styles/base.css'), '.next { order: 1 }');
  await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    cwd: folder,
    env: { PATH: process.env.PATH, NODE_ENV: 'production' },
  });
  return join(folder, 'dist/server/cli.js');
}
