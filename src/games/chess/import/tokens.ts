// This file cuts text into the parts of PGN, as programs write it and as people type it.
import { nagOf } from '../annotations';

const PIECE = '[KQRBNP♔-♟]\\p{Variation_Selector}?';
const CASTLING = '[O0]\\p{Pd}[O0](?:\\p{Pd}[O0])?|OOO?';
const PROMOTION = `[=/]?${PIECE}|\\([QRBN]\\)`;
const TRAVEL = `(?:${PIECE})?[a-h]?[1-8]?[x×:\\p{Pd}]?[a-h][1-8](?:${PROMOTION})?`;
const MOVE = `(?:${CASTLING}|${TRAVEL})(?:\\+? ?e\\.?p\\.?)?(?![\\p{L}\\d])(?:#|\\+{1,2}(?![-−/=]))?`;
/** A number after a FEN may be that of the first move. */
const COUNTER = `[\\s_]+\\d{1,4}(?![\\d/-]|\\.+ ?(?:${MOVE}))`;
const FEN_FIELDS = `[\\s_]+[wb](?![a-z])(?:[\\s_]+(?:\\p{Pd}|[KQ]{1,4}(?![a-z]))(?:[\\s_]+(?:\\p{Pd}|[a-h][36])(?:${COUNTER}){0,2})?)?`;

/** The first pattern that fits is taken. None of them looks far ahead and then fails, so the work is linear. */
const PATTERNS = {
  tag: '\\[ ?\\w{1,40}\\s+["“”](?:\\\\.|[^\\\\\\n]){0,300}?["“”] ?\\]',
  // A comment that was never closed must not swallow the games after it.
  comment: '\\{[^}]*?(?:\\}|(?=\\n\\[Event ")|$)',
  remark: ';.*',
  escape: '(?<![^\\r\\n])%.*',
  fen: `(?:[PNBRQK\\d]{1,9}/){5,9}[PNBRQK\\d]{1,9}(?:${FEN_FIELDS})?`,
  result:
    '(?:1 ?\\p{Pd} ?0|0 ?\\p{Pd} ?1|(?:1/2|½)(?: ?\\p{Pd} ?(?:1/2|½))?)(?![\\d/-])|(?<![^\\s)}])\\*(?![*\\p{L}\\d])',
  move: MOVE,
  number: '\\d{1,4}(?: ?[.…]+|(?=\\s))',
  nag: '\\$\\d{1,3}|[!?]{1,2}|\\+/?[-−=]|[-−=]/?\\+|[=±∓⩲⩱∞□]',
  open: '\\(',
  close: '\\)',
  word: "[\\p{L}\\p{M}\\d♔-♟@-][\\p{L}\\p{M}\\d♔-♟@'’=+#:-]{0,60}",
  // Other signs mean nothing. They are still matched, so that no single search runs through a whole file.
  sign: '\\S',
};
const KINDS = Object.keys(PATTERNS) as Token['kind'][];
const TOKEN = new RegExp(
  Object.values(PATTERNS)
    .map((pattern) => `(${pattern})`)
    .join('|'),
  'giu',
);

export interface Token {
  kind: keyof typeof PATTERNS;
  text: string;
  /** The token starts at this index in the text. */
  at: number;
}

export const endOfToken = ({ at, text }: Token): number => at + text.length;

/** Removes the marks that are not drawn, such as those that a chat puts around Latin text in an Arabic message. */
export const withoutHiddenMarks = (text: string): string =>
  text.replace(/[\p{Bidi_Control}\0\u00ad\u200b\u2060\ufeff]/gu, '');

/** The text's digits must be Latin. Signs that mean nothing are left out, but each still yields, as undefined. */
export function* tokensOf(text: string): Generator<Token | undefined> {
  for (const match of text.matchAll(TOKEN)) {
    const kind = KINDS[match.indexOf(match[0], 1) - 1]!;
    const isMeaningless = kind === 'sign' || kind === 'escape' || (kind === 'nag' && !nagOf(match[0]));
    yield isMeaningless ? undefined : { kind, text: match[0], at: match.index };
  }
}

export function tagOf(text: string): [name: string, value: string] {
  const [, name, value] = /(\w+)\s+.(.*)["“”]/su.exec(text)!;
  return [name!, value!.replace(/\\(["\\])/g, '$1')];
}

/** Rewrites a move in the letters that `movesMeant` reads. */
export const plainMove = (text: string): string =>
  text
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'[(figurine.charCodeAt(0) - '♔'.charCodeAt(0)) % 6]!)
    .replace(/[()/\p{Variation_Selector}]/gu, '');
