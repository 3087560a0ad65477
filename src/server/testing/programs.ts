import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Looks on the PATH, and where Debian keeps its servers. */
export function findProgram(...names: string[]): string | undefined {
  const debian = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    ...debian.map((version) => `/usr/lib/postgresql/${version}/bin`),
  ];
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file));
}

/** A missing tool costs a developer some tests, but CI must run them all. */
export function canTest(subject: string, isPossible: unknown): boolean {
  if (isPossible) return true;
  const news = `This machine cannot run the tests that need ${subject}.`;
  if (process.env.CI) throw new Error(`${news} Under CI that is a failure.`);
  console.warn(`\nSKIPPED: ${news}\n`);
  return false;
}
