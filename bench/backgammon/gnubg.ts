// GNU Backgammon is the yardstick for عادة. It is Debian's package `gnubg`, and nothing of it goes into the product.
import { execFileSync } from 'node:child_process';
import { PATH } from '../chess/yardsticks';

const SETTINGS = [
  'set threads 1',
  'set display off',
  'set confirm new off',
  'set cube use off',
  'set jacoby off',
  'set player 0 human',
];

/** Runs commands in a new gnubg, on one core and with no cube, and returns what it printed. */
export const runGnubg = (commands: readonly string[]): string =>
  execFileSync('gnubg', ['--tty', '--quiet', '--no-rc'], {
    env: { ...process.env, PATH, LC_ALL: 'C' },
    input: [...SETTINGS, ...commands, ''].join('\n'),
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
