// Brings a fresh clone to a state where it can run. It comes before any install, so it imports only Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, root, sourceHash } from './source-hash.js';

/** @param {string} text */
export const say = (text) => console.error(`dorak: ${text}`);

/**
 * Runs a command in the project's folder, and returns whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export const attempt = (command, args, options) =>
  spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;

/** @type {(...args: Parameters<typeof attempt>) => void} */
export function run(command, args, options) {
  if (attempt(command, args, options)) return;
  say(`failed: ${[command, ...args].join(' ')}`);
  process.exit(1);
}

/**
 * Finds the script behind a dependency's command, so that it runs the same on every system.
 * @param {string} name
 * @param {string} [command]
 * @returns {string}
 */
export function binOf(name, command = name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/**
 * Does the work unless it was last done for the same state.
 * @param {string} stampFile
 * @param {string} state
 * @param {() => void} work
 */
function unlessCurrent(stampFile, state, work) {
  const stamp = join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state) return;
  work();
  writeFileSync(stamp, state);
}

/** @returns {boolean} Whether what is installed is what the lockfile lists, and SQLite loads in this Node. */
function dependenciesWork() {
  const [wanted, installed] = ['package-lock.json', 'node_modules/.package-lock.json'].map((name) =>
    existsSync(join(root, name)) ? JSON.parse(readFileSync(join(root, name), 'utf8')).packages : {},
  );
  const present = Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  const opensSqlite = "new (require('better-sqlite3'))(':memory:')";
  return present && attempt(process.execPath, ['-e', opensSqlite], { stdio: 'ignore' });
}

export function install() {
  unlessCurrent(
    'node_modules/.dorak-installed',
    `${hashOf(['package-lock.json'])} ${process.versions.modules}`,
    () => {
      if (dependenciesWork()) return;
      say('installing dependencies. If SQLite has to be compiled here, that takes two to three minutes.');
      // A global install would otherwise pass its own destination on to this one.
      const inherited = Object.entries(process.env).filter(
        ([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name),
      );
      run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], {
        env: { JOBS: 'max', ...Object.fromEntries(inherited), DORAK_INSTALLING: '1' },
        stdio: ['ignore', 2, 2],
        shell: process.platform === 'win32',
      });
    },
  );
}

export function build() {
  unlessCurrent('dist/.built', sourceHash(), () => {
    say('building');
    run(process.execPath, [binOf('vite'), 'build', '--logLevel', 'warn'], {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', 2, 2],
    });
  });
}
