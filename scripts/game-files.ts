// Builds what games need beside their code: a game's `assembly` folder becomes `dist/games/GAME/assembly.wasm`, and
// whatever is in its `data` folder is copied next to that.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { binOf } from './setup.js';
import { root } from './source-hash.js';

/**
 * The compiler runs as a command, because importing it would bring its global types, in which `at` never
 * fails, into all our code.
 */
export async function compile(entry: string, outFile: string): Promise<void> {
  const flags = ['-O3', '--runtime', 'stub', '--noAssert', '--use', 'abort=', '--enable', 'simd'];
  const transform = join(root, 'scripts/inline-small-functions.js');
  await promisify(execFile)(process.execPath, [
    binOf('assemblyscript', 'asc'),
    entry,
    '--outFile',
    outFile,
    '--transform',
    transform,
    ...flags,
  ]);
}

export async function buildGameFiles(source: string, destination: string): Promise<void> {
  rmSync(destination, { recursive: true, force: true });
  for (const game of readdirSync(source, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const [entry, data] = [join(source, game.name, 'assembly/index.ts'), join(source, game.name, 'data')];
    const folder = join(destination, game.name);
    mkdirSync(folder, { recursive: true });
    if (existsSync(entry)) await compile(entry, join(folder, 'assembly.wasm'));
    if (existsSync(data)) cpSync(data, folder, { recursive: true });
  }
}
