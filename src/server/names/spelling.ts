// The ways in which a name may be read, once its disguises are taken off.
import { latinDigits } from '../../protocol/text';

const pairs = (from: string, to: string): [string, string][] => [...from].map((sign, at) => [sign, to[at]!]);

/** Cyrillic and Greek letters that pass for Latin ones, and the variants of Arabic ones. */
const SAME_LETTER = new Map([
  ...pairs('аеорсухіѕкмтԁαεικνορτυıɡ', 'aeopcyxiskmtdaeikvoptuig'),
  ...pairs('ىیېةہھکگڪٱ', 'يييهههكككا'),
]);
const LATIN_STAND_INS = pairs('0134578@$!|', 'oieastbasii');
/** Digits and signs, as the letters that they resemble. A 1 is an i, an l or an alif. */
const STAND_INS = [
  new Map<string, string>(),
  new Map(LATIN_STAND_INS),
  new Map([...LATIN_STAND_INS, ...pairs('1|', 'll')]),
  new Map(pairs('1|!59', 'اااهو')),
];

const swap = (text: string, table: Map<string, string>): string =>
  text.replace(/./gu, (sign) => table.get(sign) ?? sign);

const plain = (text: string): string =>
  swap(
    latinDigits(text.normalize('NFKD'))
      .toLowerCase()
      .replace(/[\p{M}\p{Default_Ignorable_Code_Point}\u0640]/gu, ''),
    SAME_LETTER,
  );

const lettersIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** A word or phrase as the lists hold it. */
export const spellingOf = (word: string): string => plain(word).replace(/[^\p{L}\p{N}]/gu, '');

/** A number by itself is only a number. At the end of a word, it may be one or not. */
const withStandIns = (text: string, table: Map<string, string>): string[] =>
  [text, text.replace(/[\d!]+(?![\p{L}\d@$!|])/gu, ' ')].map((each) =>
    each.replace(/\S+/g, (word) => (/^\d{2,}$/.test(word) ? word : swap(word, table))),
  );

/** Each reading is a list of words. */
export function readingsOf(name: string): string[][] {
  const texts = [name, name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')]
    .map(plain)
    .flatMap((text) => STAND_INS.flatMap((table) => withStandIns(text, table)))
    .flatMap((text) => ['$1', '$1$1'].map((shorter) => text.replace(/(\p{L})\1{2,}/gu, shorter)))
    .map((text) => lettersIn(text).join(' '));
  return [...new Set(texts)].map((text) => text.split(' '));
}
