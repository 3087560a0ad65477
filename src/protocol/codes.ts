// These functions find a code in whatever a chat message has left around it: a link, a sentence, punctuation or spaces.
import { PUZZLE_GAMES } from '../games/catalog';
import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH, ROOM_ID_LENGTH } from './constants';
import { latinDigits } from './text';

const ROOM_ID = new RegExp(
  `^(?:[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}|[${ROOM_CODE_ALPHABET}]{${ROOM_ID_LENGTH}})$`,
);

export const isRoomId = (text: string): boolean => ROOM_ID.test(text);

const plain = (text: string): string =>
  latinDigits(text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));

/** A word such as "thanks" could be a code too, but a code is shown in capitals and often has a digit. */
const likelihood = (word: string): number =>
  2 * Number(word === word.toUpperCase()) + Number(/\d/.test(word));

/** If the text holds no code, this returns its letters and digits, which name no room. */
export function findRoomCode(text: string): string {
  if (isRoomId(text)) return text;
  // A link may have been put inside another.
  const cleaned = plain(text.replace(/%(20|2f|3[adf])/gi, decodeURIComponent));
  const words =
    (
      /\/(?:join|match|watch|replay|tournaments)\/(\w{3}[ -]\w{3}\b|\w+)/i.exec(cleaned)?.[1] ?? cleaned
    ).match(/[a-z\d]+/gi) ?? [];
  const halves = words.map((word, at) => (word.length === ROOM_CODE_LENGTH / 2 ? word + words[at + 1] : ''));
  const codesIn = (texts: string[]): string[] => texts.filter((each) => isRoomId(each.toUpperCase()));
  const parts = codesIn([...words, ...halves.reverse()]);
  // The words are joined only as a last resort, or any two six-letter words would make a long id.
  const found =
    parts.length > 0 ? parts.sort((a, b) => likelihood(b) - likelihood(a)) : codesIn([words.join('')]);
  return (found[0] ?? cleaned.replace(/[^\p{L}\p{N}]/gu, '')).toUpperCase();
}

export const findFriendCode = (text: string): string =>
  /[\da-f]{24}/i.exec(plain(text))?.[0].toLowerCase() ?? text;

/** A daily puzzle's id is its date and then its game. A shared link may have the date alone. */
const PUZZLE_ID = new RegExp(`[\\da-f]{24}|\\d{4}-\\d\\d-\\d\\d(-(${PUZZLE_GAMES.join('|')}))?`, 'i');

export const findPuzzleCode = (text: string): string =>
  PUZZLE_ID.exec(plain(text))?.[0].toLowerCase() ?? 'none';
