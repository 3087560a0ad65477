// Finds listed words among a name's signs. No search goes further than the longest word, so the work is linear in the name.
import { endsWord, startsWord } from './glyphs';
import type { Glyph } from './glyphs';

export interface Hit<Kind = string> {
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
interface TrieNode<Kind> {
  word: string;
  kinds: Kind[];
  next: Map<string, TrieNode<Kind>>;
}

/** What a way of reading some signs has used up. */
interface Spent {
  masks: number;
  padding: number;
}

const trieNode = <Kind>(word: string): TrieNode<Kind> => ({ word, kinds: [], next: new Map() });

export class Lexicon<Kind extends string> {
  private readonly root = trieNode<Kind>('');

  /** The words are as `spellingOf` gives them. */
  constructor(lists: Record<Kind, Iterable<string>>) {
    for (const kind of Object.keys(lists) as Kind[])
      for (const word of lists[kind]) if (word && word.length <= LONGEST_WORD) this.add(word, kind);
  }

  /** In the order of their starts. */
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

/** Where new words begin inside it. */
const gapsIn = (glyphs: Glyph[], { start, end }: Hit): number[] =>
  glyphs.slice(start + 1, end).flatMap(({ gap }, at) => (gap === 'word' ? [start + 1 + at] : []));

export const isUnbroken = (glyphs: Glyph[], hit: Hit): boolean => gapsIn(glyphs, hit).length === 0;

/** As Dora K. and Shi T. are. The site itself shortens names so. */
export function isNameAndInitial(glyphs: Glyph[], hit: Hit): boolean {
  const [gap, another] = gapsIn(glyphs, hit);
  return gap === hit.end - 1 && another === undefined && hit.word.length > 3;
}

/** Those that begin a word, or follow others that do. */
export function fromWordStart<F extends Hit>(glyphs: Glyph[], hits: F[]): F[] {
  const reached = new Set<number>();
  return hits.filter(
    ({ start, end }) => (startsWord(glyphs, start) || reached.has(start)) && reached.add(end),
  );
}

/** Those that make up whole words, by themselves or joined to others. */
export function inWholeWords<F extends Hit>(glyphs: Glyph[], hits: F[]): F[] {
  const reached = new Set<number>();
  return fromWordStart(glyphs, hits)
    .reverse()
    .filter(({ start, end }) => (endsWord(glyphs, end) || reached.has(end)) && reached.add(start))
    .reverse();
}

/** Whether they leave nothing of the name but padding. */
export function coverAll(glyphs: Glyph[], hits: Hit[]): boolean {
  const covered = glyphs.map(({ isPadding }) => isPadding);
  for (const { start, end } of hits) covered.fill(true, start, end);
  return covered.every(Boolean);
}
