// A name's letters, once the disguises that stand for just one letter are taken off.
import { foldName } from '../../../protocol/fold-name';

export const pairs = (from: string, to: string): [string, string][] =>
  [...from].map((sign, at) => [sign, to[at]!]);

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** Letters that pass for others: Cyrillic, Greek, struck, small capital and boxed ones, and some Persian ones. */
const LOOK_ALIKES = new Map([
  ...pairs('аеорсухіѕкмтԁһвнαεικνορτυıɡƒłøđ¢€', 'aeopcyxiskmtdhbhaeikvoptuigflodce'),
  ...pairs('ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ', 'abcdefghijklmnoprstuvwyz'),
  ...pairs('🅐🅑🅒🅓🅔🅕🅖🅗🅘🅙🅚🅛🅜🅝🅞🅟🅠🅡🅢🅣🅤🅥🅦🅧🅨🅩', LATIN),
  ...pairs('🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉', LATIN),
  ...pairs('گڨپڛښ', 'كقبسس'),
]);

/** Each is one sign that unfolds into a whole blessing, which is no part of the name. */
const BLESSINGS = /[\uFDFA\uFDFB]/g;

export const plainLetters = (text: string): string =>
  foldName(text.replace(BLESSINGS, ' ')).replace(/./gu, (sign) => LOOK_ALIKES.get(sign) ?? sign);

/** A word or phrase as the lists hold it. */
export const spellingOf = (word: string): string => plainLetters(word).replace(/[^\p{L}\p{N}]/gu, '');
