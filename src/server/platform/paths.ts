import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('package.json not found');
  return findPackageRoot(dirname(folder));
}

const root = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** Returns the path of a built file, whether this code runs from the source or from the build. */
export const builtFile = (...path: string[]): string => join(root, 'dist', ...path);
