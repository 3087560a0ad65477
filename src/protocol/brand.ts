// A host may choose any colour. Each theme gets the nearest shade of it that is readable there.
import type { SiteSettings } from './site';

type Rgb = number[];

export const OWN_COLOUR = '#1f3fa8';
const LEAST_CONTRAST = 5;
/** Text in the colour also stands on tints of the colour itself, which are at most this strong. */
const STRONGEST_TINT = 0.15;
/** A button lets this much of the page through while the pointer is on it. */
const HOVER = 0.1;

/** The grounds are the page, a card and a sunken panel, as in theme.css. */
const THEMES = {
  light: { grounds: ['#faf6ee', '#ffffff', '#f1eadb'], onBrand: '#ffffff', towards: '#000000' },
  dark: { grounds: ['#0d1122', '#161b33', '#10152a'], onBrand: '#0d1122', towards: '#ffffff' },
};

const rgbOf = (hex: string): Rgb => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const hexOf = (rgb: Rgb): string => `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((part, at) => Math.round(part + (to[at]! - part) * share));

/** This is WCAG's relative luminance. */
function luminance(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb.map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function isReadable(text: Rgb, ground: Rgb): boolean {
  const both = [luminance(text) + 0.05, luminance(ground) + 0.05];
  return Math.max(...both) / Math.min(...both) >= LEAST_CONTRAST;
}

function shadeFor(colour: string, { grounds, onBrand, towards }: (typeof THEMES)['light']): string {
  for (let percent = 0; percent < 100; percent++) {
    const shade = mix(rgbOf(colour), rgbOf(towards), percent / 100);
    const works = (ground: Rgb): boolean =>
      isReadable(shade, mix(ground, shade, STRONGEST_TINT)) &&
      isReadable(rgbOf(onBrand), mix(shade, ground, HOVER));
    if (grounds.map(rgbOf).every(works)) return hexOf(shade);
  }
  return towards;
}

/** The colour is written as `#rrggbb`. */
export const shadesOf = (colour: string): NonNullable<SiteSettings['brand']> => ({
  light: shadeFor(colour, THEMES.light),
  dark: shadeFor(colour, THEMES.dark),
});
