// The ways in which a name may be read, once its disguises are taken off.
import { latinDigits } from '../../protocol/text';

const pairs = (from: string, to: string): [string, string][] => [...from].map((sign, at) => [sign, to[at]!]);

/** Cyrillic, Greek and small capital letters that pass for Latin ones, and the variants of Arabic ones. */
const SAME_LETTER = new Map([
  ...pairs('аеорсухіѕкмтԁαεικνορτυıɡ', 'aeopcyxiskmtdaeikvoptuig'),
  ...pairs('ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ', 'abcdefghijklmnoprstuvwyz'),
  ...pairs('ىیېةہھکگڪٱ', 'يييهههكككا'),
]);
const LATIN_STAND_INS = pairs('01345789@$!|', 'oieastbgasii');
/** Digits and signs, as the letters that they resemble. A 1 is an i, an l or an alif. */
const STAND_INS = [
  new Map<string, string>(),
  new Map(LATIN_STAND_INS),
  new Map([...LATIN_STAND_INS, ...pairs('1|', 'll')]),
  new Map([...LATIN_STAND_INS, ...pairs('l', 'i')]),
  new Map(pairs('1|!59', 'اااهو')),
];

const swap = (text: string, table: Map<string, string>): string =>
  text.replace(/./gu, (sign) => table.get(sign) ?? sign);

/** Each is one sign that unfolds into a whole blessing, so a name full of them would be hundreds of words. */
const BLESSINGS = /[\uFDFA\uFDFB]/g;

const plain = (text: string): string =>
  swap(
    latinDigits(text.replace(BLESSINGS, ' ').normalize('NFKD'))
      .toLowerCase()
      .replace(/[\p{M}\p{Default_Ignorable_Code_Point}\u0640]/gu, ''),
    SAME_LETTER,
  );

const wordsIn = (text: string, word = /\p{L}+/gu): string => (text.match(word) ?? []).join(' ');

/** A word or phrase as the lists hold it. */
export const spellingOf = (word: string): string => plain(word).replace(/[^\p{L}\p{N}]/gu, '');

/** A number by itself is only a number. At the end of a word, it may be one or not. */
const withStandIns = (text: string, table: Map<string, string>): string[] =>
  [text, text.replace(/[\d!]+(?![\p{L}\d@$!|])/gu, ' ')].map((each) =>
    each.replace(/\S+/g, (word) => (/^\d{2,}$/.test(word) ? word : swap(word, table))),
  );

/** Each reading is a list of words. */
export function readingsOf(name: string): string[][] {
  const texts = [name, name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'), name.replace(/\bx{2,}|x{2,}\b/gi, ' ')]
    .map(plain)
    .flatMap((text) => STAND_INS.flatMap((table) => withStandIns(text, table)))
    .flatMap((text) => ['$1', '$1$1'].map((shorter) => text.replace(/(\p{L})\1{2,}/gu, shorter)))
    .flatMap((text) => [text, text.replace(/([iu])\1/g, '$1')])
    .map((text) => wordsIn(text));
  // Arabic in Latin letters writes some sounds as digits.
  const withDigits = wordsIn(plain(name), /\d*\p{L}[\p{L}\d]*/gu);
  return [...new Set([...texts, withDigits])].map((text) => text.split(' '));
}
