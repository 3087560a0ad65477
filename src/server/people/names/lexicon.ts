// Finds listed words among a name's signs. No search goes further than the longest word, so the work is linear in the name.
import { endsWord, startsWord } from './signs';
import type { Sign } from './signs';

export interface Find<Kind = string> {
  kind: Kind;
  word: string;
  /** Its first sign, and the one after its last. */
  start: number;
  end: number;
}

const LONGEST_WORD = 50;
/** Within one word: the letters that may be masked, and the signs of padding that may be passed over. */
const MOST_MASKS = 3;
const MOST_PADDING = 6;

/** A node of a trie: the beginning of some words, and the kinds of those that end here. */
interface Beginning<Kind> {
  word: string;
  kinds: Kind[];
  next: Map<string, Beginning<Kind>>;
}

/** What a way of reading some signs has used up. */
interface Spent {
  masks: number;
  padding: number;
}

const beginning = <Kind>(word: string): Beginning<Kind> => ({ word, kinds: [], next: new Map() });

export class Lexicon<Kind extends string> {
  private readonly root = beginning<Kind>('');

  /** The words are as `spellingOf` gives them. */
  constructor(lists: Record<Kind, Iterable<string>>) {
    for (const kind of Object.keys(lists) as Kind[])
      for (const word of lists[kind]) if (word && word.length <= LONGEST_WORD) this.add(word, kind);
  }

  /** In the order of their starts. */
  findIn(signs: Sign[]): Find<Kind>[] {
    return signs.flatMap((_, start) => this.findFrom(signs, start));
  }

  private add(word: string, kind: Kind): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.next.has(letter)) node.next.set(letter, beginning(node.word + letter));
      node = node.next.get(letter)!;
    }
    node.kinds.push(kind);
  }

  private findFrom(signs: Sign[], start: number): Find<Kind>[] {
    const finds: Find<Kind>[] = [];
    // Ways of reading that spell the same are kept as one, so they cannot multiply.
    let readings = new Map<Beginning<Kind>, Spent>([[this.root, { masks: 0, padding: 0 }]]);
    for (let at = start; at < signs.length && readings.size > 0; at++) {
      const sign = signs[at]!;
      const further: typeof readings = new Map();
      for (const [node, { masks, padding }] of readings) {
        const isInside = at > start;
        if (isInside && sign.isPadding && padding < MOST_PADDING)
          further.set(node, { masks, padding: padding + 1 });
        const isMasking = isInside && sign.isMask && masks < MOST_MASKS;
        const reached = isMasking
          ? [...node.next.values()]
          : sign.letters.flatMap((letter) => node.next.get(letter) ?? []);
        if (isInside && sign.isEcho) reached.push(node);
        for (const each of reached) {
          further.set(each, { masks: masks + Number(isMasking), padding });
          for (const kind of each.kinds) finds.push({ kind, word: each.word, start, end: at + 1 });
        }
      }
      readings = further;
    }
    return finds;
  }
}

/** Where new words begin inside it. */
const gapsIn = (signs: Sign[], { start, end }: Find): number[] =>
  signs.slice(start + 1, end).flatMap(({ gap }, at) => (gap === 'word' ? [start + 1 + at] : []));

export const isUnbroken = (signs: Sign[], find: Find): boolean => gapsIn(signs, find).length === 0;

/** As Dora K. and Shi T. are. The site itself shortens names so. */
export function isNameAndInitial(signs: Sign[], find: Find): boolean {
  const [gap, another] = gapsIn(signs, find);
  return gap === find.end - 1 && another === undefined && find.word.length > 3;
}

/** Those that begin a word, or follow others that do. */
export function fromWordStart<F extends Find>(signs: Sign[], finds: F[]): F[] {
  const reached = new Set<number>();
  return finds.filter(
    ({ start, end }) => (startsWord(signs, start) || reached.has(start)) && reached.add(end),
  );
}

/** Those that make up whole words, by themselves or joined to others. */
export function inWholeWords<F extends Find>(signs: Sign[], finds: F[]): F[] {
  const reached = new Set<number>();
  return fromWordStart(signs, finds)
    .reverse()
    .filter(({ start, end }) => (endsWord(signs, end) || reached.has(end)) && reached.add(start))
    .reverse();
}

/** Whether they leave nothing of the name but padding. */
export function coverAll(signs: Sign[], finds: Find[]): boolean {
  const covered = signs.map(({ isPadding }) => isPadding);
  for (const { start, end } of finds) covered.fill(true, start, end);
  return covered.every(Boolean);
}
