// These few deals serve local games when there is no network. A browser caches them, and runs this file only
// then.
import type { Random } from '../game';
import { pick } from '../random';
import type { Deal } from './grid-words';
import type { Language } from './letters';
import spares from './spare-deals.json';
import { SIDE, TILES, columnOf, rowOf } from './tiles';

/** Turned or mirrored, a grid has the same words and looks new. */
export function spareDeal(language: Language, random: Random): Deal {
  const { letters, words } = pick(spares[language], random);
  const [flipsRows, flipsColumns, swaps] = [0, 1, 2].map(() => random() < 0.5);
  const turned = TILES.map((tile) => {
    const row = flipsRows ? SIDE - 1 - rowOf(tile) : rowOf(tile);
    const column = flipsColumns ? SIDE - 1 - columnOf(tile) : columnOf(tile);
    return letters[swaps ? column * SIDE + row : row * SIDE + column];
  });
  return { language, letters: turned.join(''), words };
}
