// These functions reduce a name to plain letters, by undoing the disguises that stand for exactly one letter.
import { foldName } from '../../../protocol/fold-name';

export const pairs = (from: string, to: string): [string, string][] =>
  [...from].map((sign, at) => [sign, to[at]!]);

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/**
 * These letters pass for others. They are Cyrillic, Greek, struck, small capital and boxed letters, and some
 * Persian ones.
 */
const LOOK_ALIKES = new Map([
  ...pairs('аеорсухіѕкмтԁһвнαεικνορτυıɡƒłøđ¢€', 'aeopcyxiskmtdhbhaeikvoptuigflodce'),
  ...pairs('ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ', 'abcdefghijklmnoprstuvwyz'),
  ...pairs('🅐🅑🅒🅓🅔🅕🅖🅗🅘🅙🅚🅛🅜🅝🅞🅟🅠🅡🅢🅣🅤🅥🅦🅧🅨🅩', LATIN),
  ...pairs('🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉', LATIN),
  ...pairs('گڨپڛښ', 'كقبسس'),
]);

/** Each of these characters would be normalised into a whole blessing, which is no part of the name. */
const BLESSINGS = /[\uFDFA\uFDFB]/g;

export const plainLetters = (text: string): string =>
  foldName(text.replace(BLESSINGS, ' ')).replace(/./gu, (sign) => LOOK_ALIKES.get(sign) ?? sign);

/** Returns a word or phrase in the form in which the lists hold it: plain letters and digits, with no spaces. */
export const spellingOf = (word: string): string => plainLetters(word).replace(/[^\p{L}\p{N}]/gu, '');
