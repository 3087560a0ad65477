// A lexicon finds listed words among a name's glyphs. No search goes further than the longest word, so the work is
// linear in the name.
import { endsWord, startsWord } from './glyphs';
import type { Glyph } from './glyphs';

/** A hit is one place where a listed word was found. */
export interface Hit<Kind = string> {
  kind: Kind;
  word: string;
  /** The hit runs from the glyph at `start` to the one before `end`. */
  start: number;
  end: number;
}

const LONGEST_WORD = 50;
/** One word may have at most this many masked letters, and this many glyphs of padding. */
const MOST_MASKS = 3;
const MOST_PADDING = 6;

/** A node stands for the beginning of some words. Its `kinds` name the lists in which a word ends here. */
interface TrieNode<Kind> {
  word: string;
  kinds: Kind[];
  next: Map<string, TrieNode<Kind>>;
}

/** This counts the masks and padding that one way of reading some glyphs has used up. */
interface Spent {
  masks: number;
  padding: number;
}

const trieNode = <Kind>(word: string): TrieNode<Kind> => ({ word, kinds: [], next: new Map() });

export class Lexicon<Kind extends string> {
  private readonly root = trieNode<Kind>('');

  /** The words must be in the form that `spellingOf` returns. */
  constructor(lists: Record<Kind, Iterable<string>>) {
    for (const kind of Object.keys(lists) as Kind[])
      for (const word of lists[kind]) if (word && word.length <= LONGEST_WORD) this.add(word, kind);
  }

  /** Returns every hit, in the order of their starts. */
  findIn(glyphs: Glyph[]): Hit<Kind>[] {
    return glyphs.flatMap((_, start) => this.findFrom(glyphs, start));
  }

  private add(word: string, kind: Kind): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.next.has(letter)) node.next.set(letter, trieNode(node.word + letter));
      node = node.next.get(letter)!;
    }
    node.kinds.push(kind);
  }

  private findFrom(glyphs: Glyph[], start: number): Hit<Kind>[] {
    const hits: Hit<Kind>[] = [];
    // Ways of reading that spell the same are kept as one, so they cannot multiply.
    let readings = new Map<TrieNode<Kind>, Spent>([[this.root, { masks: 0, padding: 0 }]]);
    for (let at = start; at < glyphs.length && readings.size > 0; at++) {
      const glyph = glyphs[at]!;
      const further: typeof readings = new Map();
      for (const [node, { masks, padding }] of readings) {
        const isInside = at > start;
        if (isInside && glyph.isPadding && padding < MOST_PADDING)
          further.set(node, { masks, padding: padding + 1 });
        const isMasking = isInside && glyph.isMask && masks < MOST_MASKS;
        const reached = isMasking
          ? [...node.next.values()]
          : glyph.letters.flatMap((letter) => node.next.get(letter) ?? []);
        if (isInside && glyph.isRepeat) reached.push(node);
        for (const each of reached) {
          further.set(each, { masks: masks + Number(isMasking), padding });
          for (const kind of each.kinds) hits.push({ kind, word: each.word, start, end: at + 1 });
        }
      }
      readings = further;
    }
    return hits;
  }
}

/** Returns the positions inside a hit at which a new word begins. */
const gapsIn = (glyphs: Glyph[], { start, end }: Hit): number[] =>
  glyphs.slice(start + 1, end).flatMap(({ gap }, at) => (gap === 'word' ? [start + 1 + at] : []));

export const isUnbroken = (glyphs: Glyph[], hit: Hit): boolean => gapsIn(glyphs, hit).length === 0;

/**
 * Tells whether a hit is really a name and an initial, such as Dora K. or Shi T. The site itself shortens names
 * that way.
 */
export function isNameAndInitial(glyphs: Glyph[], hit: Hit): boolean {
  const [gap, another] = gapsIn(glyphs, hit);
  return gap === hit.end - 1 && another === undefined && hit.word.length > 3;
}

/** Keeps the hits that begin a word, or that directly follow another hit that is kept. */
export function fromWordStart<F extends Hit>(glyphs: Glyph[], hits: F[]): F[] {
  const reached = new Set<number>();
  return hits.filter(({ start, end }) => {
    const isKept = startsWord(glyphs, start) || reached.has(start);
    if (isKept) reached.add(end);
    return isKept;
  });
}

/** Keeps the hits that make up whole words, by themselves or joined to other hits. */
export function inWholeWords<F extends Hit>(glyphs: Glyph[], hits: F[]): F[] {
  const reached = new Set<number>();
  return fromWordStart(glyphs, hits)
    .reverse()
    .filter(({ start, end }) => {
      const isKept = endsWord(glyphs, end) || reached.has(end);
      if (isKept) reached.add(start);
      return isKept;
    })
    .reverse();
}

/** Tells whether the hits cover all of the name apart from its padding. */
export function coverAll(glyphs: Glyph[], hits: Hit[]): boolean {
  const covered = glyphs.map(({ isPadding }) => isPadding);
  for (const { start, end } of hits) covered.fill(true, start, end);
  return covered.every(Boolean);
}
