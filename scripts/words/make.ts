// npm run words [-- FOLDER]: remakes the word game's lists and spare deals. FOLDER has Ayaspell's ar.dic and ar.aff.
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { seededRandom } from '../../src/games/random';
import { deal } from '../../src/games/words/deal';
import { TIERS, fileOf, readDictionary } from '../../src/games/words/dictionary';
import type { Deal } from '../../src/games/words/grid-words';
import { fold, isWrittenIn } from '../../src/games/words/letters';
import type { Language } from '../../src/games/words/letters';
import { LONGEST, SHORTEST } from '../../src/games/words/tiles';
import { arabicLists } from './arabic';
import { englishLists } from './english';
import type { Lists } from './sources';

const GAME = 'src/games/words';
const SPARES = 3;

function writeLists(language: Language, lists: Lists): void {
  const offensive = new Set(lists.offensive.map(fold));
  const spellings = new Map<string, string>();
  for (const tier of TIERS) {
    for (const word of lists[tier]) {
      const folded = fold(word);
      const fits = folded.length >= SHORTEST && folded.length <= LONGEST && isWrittenIn(language, folded);
      const isPlain = word === word.toLowerCase() && word.length === folded.length;
      if (fits && isPlain && !offensive.has(folded) && !spellings.has(folded)) spellings.set(folded, word);
    }
    const lines = [...spellings.keys()].sort().map((folded) => spellings.get(folded));
    writeFileSync(`${GAME}/data/${fileOf(language, tier)}`, brotliCompressSync(lines.join('\n')));
    console.log(`${language} ${tier}: ${lines.length} words`);
  }
}

/** Browsers download these, so they are the ones with the fewest rare words. */
function spareDeals(language: Language): Omit<Deal, 'language'>[] {
  const read = (name: string) => brotliDecompressSync(readFileSync(`${GAME}/data/${name}`));
  const [dictionary, random] = [readDictionary(read, language), seededRandom(1)];
  return Array.from({ length: 200 }, () => deal(dictionary, random))
    .sort((a, b) => a.words.rare.length - b.words.rare.length)
    .slice(0, SPARES)
    .map(({ letters, words }) => ({ letters, words }));
}

export function makeLists(ayaspell = '/usr/share/hunspell'): void {
  writeLists('en', englishLists());
  writeLists('ar', arabicLists(ayaspell));
  const spares = { en: spareDeals('en'), ar: spareDeals('ar') };
  writeFileSync(`${GAME}/spare-deals.json`, `${JSON.stringify(spares, null, 2)}\n`);
}
