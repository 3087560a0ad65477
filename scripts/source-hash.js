import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(root, path), { throwIfNoEntry: false })) return [];
  if (statSync(join(root, path)).isFile()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => name !== 'testing' && !name.includes('.test.'))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/**
 * The hash covers contents and not dates, because a checkout or a copy changes every date.
 * @param {string[]} paths
 * @returns {string}
 */
export function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** @returns {string} A hash of everything that the build is made from. */
export const sourceHash = () =>
  hashOf([
    'src',
    'public',
    'scripts/assets.ts',
    'scripts/browser-game-files.ts',
    'scripts/compile-ahead.ts',
    'scripts/game-files.ts',
    'scripts/inline-small-functions.js',
    'scripts/licences.ts',
    'scripts/preview-fonts.ts',
    'scripts/websocket-only.ts',
    'LICENSE',
    'vite.config.ts',
    'package.json',
    'package-lock.json',
  ]);
