// This file writes a game in the export format of Portable Game Notation.
import { START, readFen } from './fen';
import { boardAfter } from './movement';
import { sanOf } from './notation';

const WIDEST_LINE = /\S.{0,78}(?= |$)/g;

/** A tag's value is one line, in which only these two characters need a backslash. */
const quoted = (text: string): string =>
  `"${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').replace(/["\\]/g, '\\$&')}"`;

/** `tags` must begin with the seven that every game has, in their order. Those that are undefined are left out. */
export function writePgn(
  tags: Record<string, string | undefined> & { Result: string },
  fen: string,
  moves: readonly string[],
): string {
  let board = readFen(fen);
  const tokens = moves.map((move, ply) => {
    const number = board.turn === 0 ? `${board.moveNumber}. ` : ply === 0 ? `${board.moveNumber}... ` : '';
    const san = sanOf(board, move);
    board = boardAfter(board, move);
    return number + san;
  });
  const header = Object.entries({ ...tags, ...(fen !== START && { SetUp: '1', FEN: fen }) }).flatMap(
    ([name, value]) => (value === undefined ? [] : [`[${name} ${quoted(value)}]`]),
  );
  return [...header, '', ...[...tokens, tags.Result].join(' ').match(WIDEST_LINE)!, '', ''].join('\n');
}
