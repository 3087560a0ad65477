import { expect, test } from 'vitest';
import { seededRandom } from '../../../games/random';
import { boxOf, fit, layOut, reachFor } from './layout';

/** Makes a line of a whole set, in which about a quarter of the tiles are doubles. */
function randomLine(random) {
  let [open, wasDouble] = [0, false];
  return Array.from({ length: 28 }, () => {
    wasDouble = !wasDouble && random() < 0.33;
    return [open, wasDouble ? open : ++open];
  });
}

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
      const line = randomLine(random);
      const { spots, next } = layOut(line, round % 28, reach);
      const boxes = [...spots, next[0], next[1]].map(boxOf);
      expect(boxes.filter((box, at) => boxes.slice(0, at).some((other) => overlap(box, other)))).toEqual([]);
      expect(Math.max(...boxes.flatMap(({ left, right }) => [-left, right]))).toBeLessThanOrEqual(reach);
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
  const line = randomLine(seededRandom(1));
  expect(layOut(line.slice(5, 20), 5, 6).spots).toEqual(layOut(line, 10, 6).spots.slice(5, 20));
});

test('a whole set fits the table of a 320 px phone with halves of 14 px or more', () => {
  const random = seededRandom(2);
  const [width, height] = [292, 130];
  for (let lead = 0; lead < 28; lead++) {
    const { spots } = layOut(randomLine(random), lead, reachFor(28, width, height));
    expect(fit(spots, width, height).square).toBeGreaterThanOrEqual(14);
  }
});
