// What others see of a member's real name. Children play here, so the family name is only an initial.
import { fullNameOf } from './text';

/** The article that begins many family names, as in الحربي, آل سعود and Al-Harbi. Its initial would be everyone's. */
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

/** `Layla H.` for Layla Haddad, and `ليلى ح.` for ليلى الحربي. A guest has no family name, and so no initial. */
export function publicNameOf(firstName: string, lastName: string): string {
  if (SHORT_NUMBER.test(lastName)) return fullNameOf(firstName, lastName);
  const initial = initialOf(lastName);
  return fullNameOf(firstName, initial ? `${initial}.` : '');
}
