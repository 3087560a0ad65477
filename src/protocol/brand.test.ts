import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OWN_COLOUR, shadesOf } from './brand';

const [light, dark] = readFileSync('src/web/styles/theme.css', 'utf8').split(":root[data-theme='dark']");
const parts = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
const token = (css, name) => parts(new RegExp(`--color-${name}: (#\\w+)`).exec(css)[1]);
const over = (top, ground, opacity) =>
  top.map((part, at) => Math.round(part * opacity + ground[at] * (1 - opacity)));

function contrast(...pair) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [a, b] = pair.map((rgb) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * linear(rgb[at] / 255), 0.05),
  );
  return Math.max(a / b, b / a);
}

test('any colour gives text a contrast of 5 to 1 on the grounds in theme.css, in both themes', () => {
  const steps = ['00', '24', '49', '6d', '92', 'b6', 'db', 'ff'];
  const colours = steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => `#${r}${g}${b}`)));
  for (const [theme, css] of Object.entries({ light, dark })) {
    const [onBrand, ...grounds] = ['on-brand', 'page', 'surface', 'sunken'].map((name) => token(css, name));
    const weakest = (colour) => {
      const shade = parts(shadesOf(colour)[theme]);
      return Math.min(
        contrast(onBrand, shade),
        contrast(onBrand, over(shade, grounds[0], 0.9)),
        ...grounds.flatMap((ground) =>
          [0, 0.1, 0.15].map((tint) => contrast(shade, over(shade, ground, tint))),
        ),
      );
    };
    expect(colours.filter((colour) => weakest(colour) < 5)).toEqual([]);
  }
});

test('a colour that is readable already is kept', () => {
  expect(shadesOf(OWN_COLOUR).light).toBe(OWN_COLOUR);
  expect(shadesOf('#FFC53D').dark).toBe('#ffc53d');
});
