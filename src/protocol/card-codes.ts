// A card's code is what a pupil types to log in. docs/security.md works out how hard one is to guess.
import { latinDigits } from './text';

/** No two of these look alike, in print or in a child's handwriting. */
export const CARD_ALPHABET = 'ACDEFHJKMNPRTWXY23456789';
export const CARD_CODE_LENGTH = 12;

/** These letters are on no card, so whoever types one has misread a digit. */
const MISREAD: Record<string, string> = { B: '8', G: '6', S: '5', Z: '2' };

/** These are the keys from A to Z, as the usual Arabic layout types them. */
const ARABIC_KEYS = 'ش لا ؤ ي ث ب ل ا ه ت ن م ة ى خ ح ض ق س ف ع ر ص ء غ ئ'.split(' ');

function latinKeyOf(sign: string): string {
  const at = ARABIC_KEYS.indexOf(sign);
  return at < 0 ? sign : String.fromCharCode('A'.charCodeAt(0) + at);
}

/** Reads a code in any case, with any spaces or dashes, from its card's link, or typed on an Arabic layout. */
export function readCardCode(typed: string): string {
  const text = latinDigits(typed.slice(typed.indexOf('#') + 1).normalize('NFKC'));
  return text
    .replace(/لا|./gu, latinKeyOf)
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[BGSZ]/g, (letter) => MISREAD[letter]!);
}

export const isCardCode = (code: string): boolean =>
  code.length === CARD_CODE_LENGTH && [...code].every((sign) => CARD_ALPHABET.includes(sign));

/** Splits a code into groups of four, as its card shows it. */
export const groupedCardCode = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');
