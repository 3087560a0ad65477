// These functions compare names for the name filter, the admins' search and tournaments.
import { SAME_LETTERS, unifyLetters } from '../games/same-letters';
import { latinDigits } from './text';

const ORNAMENTS = /[\p{M}\p{Default_Ignorable_Code_Point}\u0640]/gu;

/** Takes off case, accents, invisible marks and the differences between keyboards. Spaces stay. */
export const foldName = (name: string): string =>
  latinDigits(unifyLetters(name)).replace(ORNAMENTS, '').replaceAll('ة', 'ه');

/** Two names with the same key could not be told apart by a reader across a room. */
export const nameKey = (name: string): string => foldName(name).replace(/\s/g, '');

/** Lists what `nameKey` does to Arabic script, as replacements that SQL can make in a stored name. */
export const ARABIC_FOLDS: readonly [from: string, to: string][] = [
  ...' \u200C\u0640\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0654\u0670',
  ...'أإآؤئةۀۂۓ',
  ...SAME_LETTERS.keys(),
].map((sign) => [sign, nameKey(sign)]);
