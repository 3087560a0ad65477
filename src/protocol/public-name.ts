// Others see only part of a member's real name. Children play here, so the family name is cut to an initial.
import { fullNameOf } from './text';

/**
 * Many family names begin with an article, as in الحربي, آل سعود and Al-Harbi. It is skipped, or they would
 * all have the same initial.
 */
const ARTICLE = /^(?:[اٱ]ل|آل\s|[ae]l[\s\p{Pd}])(?=\P{L}*\p{L})/iu;
/** Vowel marks, the stretching stroke and invisible characters, any of which may stand inside the article. */
const ORNAMENTS = /[\p{M}\u0640\p{Default_Ignorable_Code_Point}]/gu;
/** A number in place of a family name, as in Pupil 12, gives nobody away. */
const SHORT_NUMBER = /^\p{Nd}{1,4}$/u;

function initialOf(lastName: string): string | undefined {
  const bare = lastName
    .normalize('NFKC')
    .replace(ORNAMENTS, '')
    .replace(/^\P{L}+/u, '');
  return /\p{L}/u.exec(bare.replace(ARTICLE, ''))?.[0];
}

/**
 * Gives `Layla H.` for Layla Haddad, and `ليلى ح.` for ليلى الحربي. A guest has no family name, and so no
 * initial.
 */
export function publicNameOf(firstName: string, lastName: string): string {
  if (SHORT_NUMBER.test(lastName)) return fullNameOf(firstName, lastName);
  const initial = initialOf(lastName);
  return fullNameOf(firstName, initial ? `${initial}.` : '');
}
