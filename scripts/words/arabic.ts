import { readAyaspell } from './ayaspell';
import { readList, wordsOf } from './sources';
import type { Lists } from './sources';

/** These guess the regular forms of an everyday word. Only the forms that the dictionary has are kept. */
const GUESSES: Record<string, (entry: string) => string[]> = {
  nouns: () => [],
  adjectives: (word) => [`${word}ة`],
  verbs(entry) {
    const [past = '', present = ''] = entry.split('/');
    const stem = present.slice(1);
    return [`${past}ت`, `${past}وا`, `${past}نا`, `ت${stem}`, `ن${stem}`, `أ${stem}`, `${present}ون`];
  },
};

export function arabicLists(folder: string): Lists {
  const entries = readAyaspell(folder);
  const accepted = [
    ...entries.map(({ stem }) => stem),
    ...entries.flatMap(({ forms }) => forms),
    ...wordsOf(readList('ar-added')),
  ];
  const isAccepted = new Set(accepted);

  const topics = readList('ar-common')
    .split(/^## /m)
    .slice(1)
    .map((topic) => ({
      guess: GUESSES[/^\w+/.exec(topic)![0]]!,
      written: wordsOf(`#${topic}`),
    }));
  const easy = topics.flatMap(({ written }) => written.flatMap((entry) => entry.split('/')));
  const unknown = easy.filter((word) => !isAccepted.has(word));
  if (unknown.length > 0) throw new Error(`Correct these, or put them in ar-added.txt: ${unknown.join(' ')}`);
  const inflected = topics.flatMap(({ guess, written }) => written.flatMap(guess));
  const common = [...easy, ...inflected.filter((word) => isAccepted.has(word))];

  const rude = new Set(wordsOf(readList('ar-offensive')));
  const feminines = [...rude].flatMap((word) => [`${word}ة`, `${word}ات`]);
  const isCommon = new Set(common);
  const offensive = entries
    .filter(({ stem, verb }) => rude.has(stem) || rude.has(verb ?? ''))
    .flatMap(({ forms }) => forms)
    // A form such as نزن is kept, because it also belongs to an innocent verb.
    .filter((form) => !isCommon.has(form));
  return { easy, common, accepted, offensive: [...rude, ...feminines, ...offensive] };
}
