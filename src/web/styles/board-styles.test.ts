import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BOARD_STYLES } from '../../protocol/unlocks';

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');

function luminance(hex) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(BOARD_STYLES)('pieces and text stand out on the %s board', (style) => {
  const css =
    read('board-styles.css').split(`[data-board='${style}'] > svg`)[1].split('}')[0] + read('theme.css');
  const colour = (name) => new RegExp(`--color-${name}: #(\\w{6})`).exec(css)[1];
  function contrast(...names) {
    const [darker, lighter] = names.map((name) => luminance(colour(name)) + 0.05).sort((a, b) => a - b);
    return lighter / darker;
  }
  for (const ground of ['board', 'hole']) {
    for (const piece of ['red', 'yellow']) expect(contrast(piece, ground)).toBeGreaterThanOrEqual(3.5);
    expect(contrast('ivory', ground)).toBeGreaterThanOrEqual(5);
  }
  // Chess pieces are dark or outlined in dark, and the coordinates are written on the squares.
  expect(contrast('night', 'square-dark')).toBeGreaterThanOrEqual(3.5);
  expect(contrast('hole', 'square-dark')).toBeGreaterThanOrEqual(5);
  expect(contrast('board-edge', 'square-light')).toBeGreaterThanOrEqual(5);
});
