import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const solve = (input) =>
  spawnSync(process.execPath, ['dist/server/cli.js', 'solve'], { input, encoding: 'utf8', env: {} });

test('solve prints each line with its score', () => {
  // A win with the fourth disc, the same threat at both ends of a three, and a score left on the line.
  expect(solve('121212\r\n\n 44556\n4455 0')).toMatchObject({
    status: 0,
    stdout: '121212 18\n44556 -18\n4455 18\n',
    stderr: '',
  });
});

test('solve names each bad line, answers the rest, and fails', () => {
  const { status, stdout, stderr } = solve('48\n1111111\n121212\n1212121\n\u001b[2J\n44 55\n');
  expect([status, stdout]).toEqual([1, '121212 18\n']);
  expect(stderr.trim().split('\n')).toEqual([
    'dorak: line 1: move 2 is not a column from 1 to 7.',
    'dorak: line 2: move 7 is in column 1, which is full.',
    'dorak: line 4: move 7 ends the game, so there is nothing to solve.',
    'dorak: line 5: move 1 is not a column from 1 to 7.',
    'dorak: line 6: move 3 is not a column from 1 to 7.',
  ]);
});
