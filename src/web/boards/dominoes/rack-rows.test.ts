import { expect, test } from 'vitest';
import { rowsOfRack } from './rack-rows';

const NARROW_RACK = 308;

test('in any hand of up to 14, a tile that can be played is 44 px wide on a narrow phone, and no row overflows', () => {
  const faults = [];
  for (let size = 1; size <= 14; size++)
    for (let pattern = 0; pattern < 2 ** size; pattern++) {
      const fitting = Array.from({ length: size }, (_, index) => (pattern & (1 << index)) > 0);
      const { columns, widths } = rowsOfRack(fitting);
      const pixels = widths.map((share) => share * NARROW_RACK);
      const isSmall = pixels.some((width, index) => Math.round(width) < (fitting[index] ? 44 : 20));
      const rows = [pixels.slice(0, columns), pixels.slice(columns)];
      const overflows = rows.some((row) => row.reduce((sum, width) => sum + width, 0) > NARROW_RACK + 0.01);
      if (isSmall || overflows) faults.push(fitting);
    }
  expect(faults).toEqual([]);
});

test('in a larger hand the other tiles make room', () => {
  const { widths } = rowsOfRack(Array.from({ length: 20 }, (_, index) => index % 3 === 0));
  expect(widths.filter((_, index) => index % 3 === 0)).toEqual(Array(7).fill(1 / 7));
});
