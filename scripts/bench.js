// The benchmarks are their own package, so that their tools and peers never enter the product's install.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { run, say } from './setup.js';
import { root } from './source-hash.js';

const folder = join(root, 'bench');
if (!existsSync(join(folder, 'node_modules'))) {
  say("installing the benchmarks' own dependencies");
  run('npm', ['ci', '--no-audit', '--no-fund'], { cwd: folder, shell: process.platform === 'win32' });
}
run(process.execPath, [
  join(folder, 'node_modules/tsx/dist/cli.mjs'),
  'bench/run.ts',
  ...process.argv.slice(2),
]);
