import { readFileSync } from 'node:fs';
import type { Tier } from '../../src/games/words/dictionary';

/** Where two spellings fold alike, the earlier is the one shown. */
export type Lists = Record<Tier, string[]> & { offensive: string[] };

export const readList = (name: string): string => readFileSync(`scripts/words/lists/${name}.txt`, 'utf8');

export const wordsOf = (text: string): string[] => text.replace(/^#.*/gm, '').match(/\S+/g) ?? [];
