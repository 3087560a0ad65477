// Reads Ayaspell's Hunspell files. Plurals, feminines and conjugations are derived; ال, particles and pronouns are not.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const INFLECTIONS = new Set('BA HA IA NA CA DA EA FA GA Dx Fx Lx Ox Qx Rx Sx Ix'.split(' '));
/** Only the endings ي and ية are taken from these flags. */
const RELATIVES = new Set(['LA', 'MA']);
/**
 * These sections hold particles with pronouns attached, the name of God with particles, places, people, and
 * the dictionary's credits.
 */
const LEFT_OUT = /^(stopwords|###أسماء|#القارات|#البلدان|#العواصم|##اسماء،أشخاص|#####$)/;

export interface Entry {
  stem: string;
  /** The stem is a form of this verb. */
  verb?: string;
  forms: string[];
}

interface Suffix {
  strip: string;
  add: string;
  after: RegExp;
}

const unmarked = (text: string): string => text.replace(/[\p{M}ـ]/gu, '');

function readAffixes(text: string): {
  flagSets: string[][];
  verbs: (string | undefined)[];
  suffixes: Map<string, Suffix[]>;
} {
  const lines = text.split('\n').map((line) => line.trim().split(/\s+/));
  const suffixes = new Map<string, Suffix[]>();
  for (const [type, flag = '', strip = '', ending = '', after] of lines) {
    const add = unmarked(ending.split('/')[0]!).replace('0', '');
    const isWanted =
      INFLECTIONS.has(flag) || (RELATIVES.has(flag) && /ية?$/.test(add) && !/ي.+ي|يي/.test(add));
    if (type !== 'SFX' || !after || !isWanted) continue;
    const suffix = { strip: strip.replace('0', ''), add, after: new RegExp(`${after}$`) };
    suffixes.set(flag, [...(suffixes.get(flag) ?? []), suffix]);
  }
  // The first line of each kind is their count, so that a number in the dictionary is an index.
  return {
    flagSets: lines.filter(([type]) => type === 'AF').map(([, flags]) => flags!.match(/../g)!),
    verbs: lines.filter(([type]) => type === 'AM').map((fields) => /st:(\S+)/.exec(fields.join(' '))?.[1]),
    suffixes,
  };
}

export function readAyaspell(folder: string): Entry[] {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { flagSets, verbs, suffixes } = readAffixes(read('ar.aff'));
  let section = '';
  return read('ar.dic')
    .split('\n')
    .flatMap((line) => {
      if (/^#|\.dic$/.test(line)) section = line;
      const [, written, set, note] = /^([\p{Script=Arabic}\p{M}]+)(?:\/(\d+))?(?:\t(\d+))?/u.exec(line) ?? [];
      if (!written || LEFT_OUT.test(section)) return [];
      const stem = unmarked(written);
      const derived = (set ? flagSets[Number(set)]! : [])
        .flatMap((flag) => suffixes.get(flag) ?? [])
        .filter(({ strip, after }) => after.test(stem) && stem.endsWith(strip))
        .map(({ strip, add }) => stem.slice(0, stem.length - strip.length) + add);
      return [{ stem, verb: verbs[Number(note)], forms: [stem, ...derived] }];
    });
}
