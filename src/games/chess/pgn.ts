// This file writes a game in the export format of Portable Game Notation.
import { ROOT, emptyTree, runsOf, withLine } from '../move-tree';
import type { MoveTree } from '../move-tree';
import { writeComment } from './annotations';
import { START, readFen } from './fen';
import { boardAfter } from './movement';
import { sanOf } from './notation';

/** A word that is wider than a line, such as a link in a comment, gets a line to itself. */
const WIDEST_LINE = /\S.{0,78}(?= |$)|\S+/g;

/** A tag's value is one line, in which only these two characters need a backslash. */
const quoted = (text: string): string =>
  `"${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').replace(/["\\]/g, '\\$&')}"`;

/** A comment cannot hold a closing brace, and has no way to escape one. */
const braced = (comment = ''): string[] =>
  comment ? [`{ ${comment.replace(/[{}]/g, '').replace(/\s+/g, ' ')} }`] : [];

function movetextOf(fen: string, tree: MoveTree<string>): string {
  const boards = new Map([[ROOT, readFen(fen)]]);
  const tokens = braced(writeComment(tree[ROOT]!));
  let open = 0;
  function closeTo(depth: number): void {
    for (; open > depth; open--) tokens.push(')');
  }

  for (const { ids, depth, beginsLine } of runsOf(tree)) {
    closeTo(beginsLine ? Math.max(0, depth - 1) : depth);
    if (open < depth) tokens.push('(');
    open = depth;
    for (const id of ids) {
      const node = tree[id]!;
      const board = boards.get(node.parent)!;
      boards.set(id, boardAfter(board, node.move));
      tokens.push(...braced(node.preface));
      if (board.turn === 0) tokens.push(`${board.moveNumber}.`);
      else if (id === ids[0] || tokens.at(-1)!.endsWith('}')) tokens.push(`${board.moveNumber}...`);
      tokens.push(sanOf(board, node.move), ...(node.nags ?? []).map((nag) => `$${nag}`));
      tokens.push(...braced(writeComment(node)));
    }
  }
  closeTo(0);
  return tokens.join(' ');
}

const RESULTS = ['1-0', '0-1', '1/2-1/2'];

type Tags = Record<string, string | undefined> & { Result: string };

/** `tags` must begin with the seven that every game has, in their order. Those that are undefined are left out. */
export function writeTreePgn(tags: Tags, fen: string, tree: MoveTree<string>): string {
  const header = Object.entries({ ...tags, ...(fen !== START && { SetUp: '1', FEN: fen }) }).flatMap(
    ([name, value]) => (value === undefined ? [] : [`[${name} ${quoted(value)}]`]),
  );
  const lines = `${movetextOf(fen, tree)} ${tags.Result}`.match(WIDEST_LINE)!;
  return [...header, '', ...lines, '', ''].join('\n');
}

export const writePgn = (tags: Tags, fen: string, moves: readonly string[]): string =>
  writeTreePgn(tags, fen, withLine(emptyTree<string>(), ROOT, moves).tree);

/** Puts the seven tags that every game has first, with PGN's own signs for those that are not known. */
export const withUsualTags = ({ Result: result, ...tags }: Record<string, string>): Tags => ({
  Event: '?',
  Site: '?',
  Date: '????.??.??',
  Round: '?',
  White: '?',
  Black: '?',
  Result: RESULTS.find((each) => each === result) ?? '*',
  ...tags,
});
