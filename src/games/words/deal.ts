import type { Random } from '../game';
import { pick } from '../random';
import type { Dictionary } from './dictionary';
import { listOf } from './grid-words';
import type { Deal } from './grid-words';
import { fold } from './letters';
import { TILES } from './tiles';

const MOST_OF_A_LETTER = 3;
/** A good grid holds this many common words and this many long ones, and uses every tile in some word. */
export const WANTED = { words: 150, long: 10, longFrom: 5 };
/** After this many changes of a tile, far more than a deal needs, the grid is played as it is. */
const MOST_TRIES = 5000;

interface Draft {
  letters: string;
  /** This measures how far the grid is from `WANTED`. */
  shortfall: number;
  /** This counts how often each tile is used. */
  uses: number[];
}

function judge({ common }: Dictionary, letters: string): Draft {
  const uses = TILES.map(() => 0);
  const found = common.wordsIn(letters, (tile) => uses[tile]!++);
  const long = found.filter(({ length }) => length >= WANTED.longFrom).length;
  const idle = uses.filter((count) => count === 0).length;
  const shortfall = Math.max(0, WANTED.words - found.length) + 3 * Math.max(0, WANTED.long - long) + 5 * idle;
  return { letters, shortfall, uses };
}

/**
 * Letters are drawn by their frequency. A grid that falls short has a little-used tile changed, which is far
 * quicker than dealing again.
 */
export function deal(dictionary: Dictionary, random: Random): Deal {
  function letterFor(letters: string): string {
    const letter = pick(dictionary.bag, random);
    return letters.split(letter).length > MOST_OF_A_LETTER ? letterFor(letters) : letter;
  }

  let draft = judge(
    dictionary,
    TILES.reduce((letters) => letters + letterFor(letters), ''),
  );
  for (let tries = 0; draft.shortfall > 0 && tries < MOST_TRIES; tries++) {
    const { letters, uses } = draft;
    const weights = uses.map((count) => (count + 1) * random());
    const tile = weights.indexOf(Math.min(...weights));
    const changed = judge(dictionary, letters.slice(0, tile) + letterFor(letters) + letters.slice(tile + 1));
    if (changed.shortfall <= draft.shortfall) draft = changed;
  }

  return dealOf(dictionary, draft.letters);
}

export function dealOf(dictionary: Dictionary, letters: string): Deal {
  const common = dictionary.common.wordsIn(letters);
  const isCommon = new Set(common.map(fold));
  const rare = dictionary.accepted.wordsIn(letters).filter((word) => !isCommon.has(fold(word)));
  return { language: dictionary.language, letters, words: { common: listOf(common), rare: listOf(rare) } };
}
