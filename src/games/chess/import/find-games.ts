// This file finds where each game in a text begins and ends. It plays no move, so thousands are listed quickly.
import { latinDigits } from '../../digits';
import { noPause } from './source';
import { endOfToken, tagOf, tokensOf, withoutHiddenMarks } from './tokens';
import type { Token } from './tokens';

const TOKENS_BETWEEN_PAUSES = 2000;
const MOST_TAGS = 100;

export interface FoundGame {
  /** A FEN that stands by itself is given as the `FEN` tag. */
  tags: Map<string, string>;
  /** This is the text of the moves and their comments, without any chat before it. */
  movetext: string;
}

interface Draft {
  tags: Map<string, string>;
  from?: number;
  /** This is set by the first move, or by a number that leads to one. */
  hasMoves?: boolean;
  highestNumber: number;
  depth: number;
}

/** Programs write 1. e4 only once in a game, so a second one at the start of a line begins another. */
const startsAfresh = (text: string, { at, text: number }: Token, { highestNumber }: Draft): boolean =>
  /^1\.?$/.test(number) && highestNumber !== 1 && /(^|[\r\n:]) *$/.test(text.slice(Math.max(0, at - 4), at));

export async function findGames(pasted: string, pause = noPause): Promise<FoundGame[]> {
  const text = withoutHiddenMarks(pasted);
  const games: FoundGame[] = [];
  const newDraft = (): Draft => ({ tags: new Map(), highestNumber: 0, depth: 0 });
  let draft = newDraft();
  let previous: Token | undefined;
  /** This is set once a word shows that the text before the moves is somebody's message. */
  let isChat = false;

  function finish(end: number): void {
    const { tags, from = end, hasMoves } = draft;
    if (hasMoves || tags.size > 0) games.push({ tags, movetext: text.slice(from, end) });
    draft = newDraft();
    isChat = false;
  }

  function addTag({ at }: Token, name: string, value: string): void {
    if (draft.hasMoves || draft.tags.has(name)) finish(at);
    if (draft.tags.size < MOST_TAGS) draft.tags.set(name, value);
    draft.from = undefined;
    isChat = false;
  }

  function onMove(token: Token): void {
    const number = previous?.kind === 'number' && /[.…]/.test(previous.text) ? previous : undefined;
    if (number && draft.hasMoves && draft.depth === 0 && startsAfresh(text, number, draft)) finish(number.at);
    if (!draft.hasMoves) {
      // In a message, one move with no number is only a mention of it.
      if (isChat && !number && previous?.kind !== 'move') return;
      draft.from ??= (previous?.kind === 'number' || previous?.kind === 'move' ? previous : token).at;
      draft.hasMoves = true;
    }
    if (number) draft.highestNumber = Math.max(draft.highestNumber, parseInt(number.text));
  }

  function onWord(token: Token): void {
    if (draft.hasMoves) return;
    // A first move that cannot be read still begins a game, so that the error can name it.
    if (previous?.kind === 'number' && previous.text.startsWith('1.') && /^\D{1,3}\d/.test(token.text))
      return onMove(token);
    draft.from = undefined;
    isChat = true;
  }

  let count = 0;
  for (const token of tokensOf(latinDigits(text))) {
    if (++count % TOKENS_BETWEEN_PAUSES === 0) await pause();
    if (!token) continue;
    const { kind, at } = token;
    if (kind === 'tag') {
      const [name, value] = tagOf(text.slice(at, endOfToken(token)));
      if (name.toUpperCase() === 'FEN') addTag(token, 'FEN', latinDigits(value));
      else addTag(token, name, value);
    } else if (kind === 'fen')
      addTag(token, 'FEN', token.text.replace(/[\s_]+/g, ' ').replace(/\p{Pd}/gu, '-'));
    else if (kind === 'move') onMove(token);
    else if (kind === 'word') onWord(token);
    else if (kind === 'comment' && !isChat) draft.from ??= at;
    else if (kind === 'open' && draft.hasMoves) draft.depth++;
    else if (kind === 'close') draft.depth = Math.max(0, draft.depth - 1);
    else if (kind === 'result' && draft.depth === 0 && (draft.hasMoves || !isChat)) finish(endOfToken(token));
    previous = token;
  }
  finish(text.length);
  return games;
}
