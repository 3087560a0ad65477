import { expect, test } from 'vitest';
import { findLegalMove } from '../moves';
import { winnerOf } from '../places';
import { seededRandom } from '../random';
import makeBot from './bot';
import { nim } from './rules';

test('any number can be taken from one heap, and whoever takes the last wins', () => {
  const position = { heaps: [0, 3, 0], turn: 1 };
  expect(nim.legalMoves(position)).toEqual([1, 2, 3].map((take) => ({ heap: 1, take })));
  for (const move of [
    { heap: 1, take: 0 },
    { heap: 1, take: 4 },
    { heap: 0, take: 1 },
    { heap: 1 },
    { heap: '1', take: 1 },
  ])
    expect(findLegalMove(nim, position, move)).toBeUndefined();
  expect(findLegalMove(nim, position, { take: 2, note: 'x', heap: 1 })).toEqual({ heap: 1, take: 2 });
  expect(nim.play(position, { heap: 1, take: 2 })).toEqual({ heaps: [0, 1, 0], turn: 0 });
  expect(winnerOf(nim.outcome(nim.play(position, { heap: 1, take: 3 })))).toBe(1);
});

test('the search agrees with Bouton’s theorem on every position', () => {
  const bot = makeBot();
  for (let code = 1; code < 7 ** 5; code++) {
    const heaps = [...code.toString(7).padStart(5, '0')].map(Number);
    expect(bot.solveMoves({ heaps, turn: code % 2 }).some(({ result }) => result === 'win')).toBe(
      heaps.reduce((a, b) => a ^ b) !== 0,
    );
  }
});

test('between two people the heaps favour each seat about as often, and vary widely', () => {
  const random = seededRandom(1);
  const starts = Array.from({ length: 1000 }, () => nim.start(random).heaps);
  const balanced = starts.filter((heaps) => heaps.reduce((a, b) => a ^ b) === 0);
  expect(Math.abs(balanced.length - 500)).toBeLessThan(50);
  expect(new Set(starts.map(String)).size).toBeGreaterThan(400);
});
