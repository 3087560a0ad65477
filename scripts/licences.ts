// Gathers the notices of everything that the build bundles or copies into one file, which the site serves.
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Vite writes this into each build's folder. It lists every package whose modules were bundled. */
export const BUNDLED_LIST = 'bundled-packages.json';

/** These reach the build as font files, a style sheet or a few lines of runtime, so Vite does not list them. */
const isUnlisted = (name: string): boolean =>
  name.startsWith('@fontsource/') || ['tailwindcss', 'assemblyscript', 'vite'].includes(name);

interface Package {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

const readJson = <T>(file: string): T => JSON.parse(readFileSync(file, 'utf8')) as T;

/** Reads the licence and notice files in a folder. */
const noticesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice)/i.test(name))
    // Vite's own file goes on to list what its build tools bundle, none of which ships.
    .map((name) =>
      readFileSync(join(folder, name), 'utf8').split('# Licenses of bundled dependencies')[0]!.trim(),
    );

function installed(name: string): Package {
  const folder = join('node_modules', name);
  const { version, license } = readJson<{ version: string; license: string }>(join(folder, 'package.json'));
  return { name, version, identifier: license, text: noticesIn(folder).join('\n\n') };
}

function takeBundled(folder: string): Package[] {
  const file = join(folder, BUNDLED_LIST);
  const packages = readJson<Package[]>(file);
  rmSync(file);
  return packages;
}

function section(title: string, text: string): string {
  const rule = '='.repeat(80);
  return `${rule}\n${title}\n${rule}\n\n${text.trim()}\n`;
}

export function writeLicences(builds: string[], gameFiles: string, destination: string): void {
  const { devDependencies } = readJson<{ devDependencies: object }>('package.json');
  const unlisted = Object.keys(devDependencies).filter(isUnlisted).map(installed);
  const packages = [...builds.flatMap(takeBundled), ...unlisted]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, version, identifier, text }) =>
      section(`${name} ${version} (${identifier})`, text ?? 'This package comes with no notice of its own.'),
    );
  const data = readdirSync(gameFiles).flatMap((game) =>
    noticesIn(join(gameFiles, game)).map((text) => section(`Data of the game "${game}"`, text)),
  );
  const own = section('Dorak', readFileSync('LICENSE', 'utf8'));
  writeFileSync(destination, [own, ...new Set(packages), ...data].join('\n'));
}
