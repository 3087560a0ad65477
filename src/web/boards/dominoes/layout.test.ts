import { expect, test } from 'vitest';
import { seededRandom } from '../../../games/random';
import { boxOf, fit, layOut, reachFor } from './layout';

/** Plays 28 tiles, of which about a quarter are doubles. `share` of them go on end 1. */
function randomPlay(random, share = random()) {
  const wasDouble = [false, false];
  return Array.from({ length: 28 }, (_, at) => {
    const end = at === 0 ? 0 : Number(random() < share);
    wasDouble[end] = !wasDouble[end] && random() < 0.33;
    if (at === 0) wasDouble[1] = wasDouble[0];
    return { tile: [0, wasDouble[end] ? 0 : 1], end };
  });
}

const lineOf = (played) =>
  played.reduce((line, { tile, end }) => (end ? [...line, tile] : [tile, ...line]), []);

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Gives the centre of a tile's first (-1) or second (1) half. */
function halfOf({ x, y, turns }, half) {
  const [across, down] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ][turns];
  return [x + (across * half) / 2, y + (down * half) / 2];
}

test.each([4, 5.5, 7, 9])(
  'with a reach of %d no tiles overlap, and equal numbers lie side by side',
  (reach) => {
    const random = seededRandom(reach * 2);
    for (let round = 0; round < 140; round++) {
      const played = randomPlay(random);
      const line = lineOf(played);
      const { spots, next } = layOut(played, reach);
      const boxes = [...spots, next[0], next[1]].map(boxOf);
      expect(boxes.filter((box, at) => boxes.slice(0, at).some((other) => overlap(box, other)))).toEqual([]);
      expect(Math.max(...boxes.flatMap(({ left, right }) => [-left, right]))).toBeLessThanOrEqual(reach);
      const across = spots.filter(({ y, turns }) => turns === 1 && Number.isInteger(y));
      const meet = (one, other) => one.x === other.x && other.y - one.y === 2;
      expect(across.filter((one) => across.some((other) => meet(one, other)))).toEqual([]);
      const gaps = spots.slice(1).map((spot, at) => {
        const [from, to] = [halfOf(spots[at], 1), halfOf(spot, -1)];
        const hasDouble = [line[at], line[at + 1]].some(([one, other]) => one === other);
        return Math.hypot(from[0] - to[0], from[1] - to[1]) - (hasDouble ? 0.12 : 0);
      });
      expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
    }
  },
);

test('a tile stays where it was laid', () => {
  const played = randomPlay(seededRandom(1), 0.5);
  expect(layOut(played, 6).spots).toEqual(expect.arrayContaining(layOut(played.slice(0, 15), 6).spots));
});

test('a whole set fits the table of a 320 px phone with halves of 14 px or more', () => {
  const random = seededRandom(2);
  const [width, height] = [292, 130];
  for (let share = 0; share < 28; share++) {
    const { spots } = layOut(randomPlay(random, share / 27), reachFor(28, width, height));
    expect(fit(spots, width, height).square).toBeGreaterThanOrEqual(14);
  }
});
