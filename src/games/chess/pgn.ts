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

/** Yields the text a move at a time, so that a server can pause in a long game. */
export function* tokensOf(fen: string, tree: MoveTree<string>): Generator<string> {
  const boards = new Map([[ROOT, readFen(fen)]]);
  let comment = braced(writeComment(tree[ROOT]!));
  yield* comment;
  let open = 0;
  function* closeTo(depth: number): Generator<string> {
    for (; open > depth; open--) yield ')';
  }

  for (const { ids, depth, beginsLine } of runsOf(tree)) {
    yield* closeTo(beginsLine ? Math.max(0, depth - 1) : depth);
    if (open < depth) yield '(';
    open = depth;
    for (const id of ids) {
      const node = tree[id]!;
      const board = boards.get(node.parent)!;
      boards.set(id, boardAfter(board, node.move));
      yield* braced(node.preface);
      if (board.turn === 0) yield `${board.moveNumber}.`;
      else if (id === ids[0] || node.preface || comment.length > 0) yield `${board.moveNumber}...`;
      comment = braced(writeComment(node));
      yield* [sanOf(board, node.move), ...(node.nags ?? []).map((nag) => `$${nag}`), ...comment];
    }
  }
  yield* closeTo(0);
}

const RESULTS = ['1-0', '0-1', '1/2-1/2'];

type Tags = Record<string, string | undefined> & { Result: string };

/** `tags` must begin with the seven that every game has, in their order. Those that are undefined are left out. */
export function joinPgn(tags: Tags, fen: string, tokens: Iterable<string>): string {
  const header = Object.entries({ ...tags, ...(fen !== START && { SetUp: '1', FEN: fen }) }).flatMap(
    ([name, value]) => (value === undefined ? [] : [`[${name} ${quoted(value)}]`]),
  );
  const lines = [...tokens, tags.Result].join(' ').match(WIDEST_LINE)!;
  return [...header, '', ...lines, '', ''].join('\n');
}

export const writeTreePgn = (tags: Tags, fen: string, tree: MoveTree<string>): string =>
  joinPgn(tags, fen, tokensOf(fen, tree));

export const treeOfLine = (moves: readonly string[]): MoveTree<string> =>
  withLine(emptyTree<string>(), ROOT, moves).tree;

export const writePgn = (tags: Tags, fen: string, moves: readonly string[]): string =>
  writeTreePgn(tags, fen, treeOfLine(moves));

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
