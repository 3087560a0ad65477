// An opening is found by its position, so it has the same name whatever the order of the moves.
import { START, readFen, writeFen } from './fen';
import type { Board } from './fen';
import { boardAfter, movesOf } from './movement';
import { movesMeant } from './notation';
import { OPENING_LIST } from './opening-list';
import type { ChessPosition } from './rules';

export interface Opening {
  en: string;
  ar: string;
}

/** No opening in the list is reached this late, even by a roundabout order of moves. */
const LATEST_PLY = 40;

const keyOf = (board: Board): string => writeFen(board).split(' ', 3).join(' ');

function readList(): Map<string, Opening> {
  const boards = new Map([['', readFen(START)]]);
  function boardOf(line: readonly string[]): Board {
    const known = boards.get(line.join(' '));
    if (known) return known;
    const before = boardOf(line.slice(0, -1));
    const board = boardAfter(before, movesMeant(before, movesOf(before), line.at(-1)!)[0]!);
    boards.set(line.join(' '), board);
    return board;
  }

  const openings = new Map<string, Opening>();
  let family = { moves: '', en: '', ar: '' };
  for (const row of OPENING_LIST.trim().split('\n')) {
    const [moves = '', en = '', ar = ''] = row.trim().split(' | ');
    if (!row.startsWith(' ')) family = { moves, en, ar };
    const { moves: line, ...names } = row.startsWith(' ')
      ? { moves: `${family.moves} ${moves}`, en: `${family.en}: ${en}`, ar: `${family.ar}: ${ar}` }
      : family;
    openings.set(keyOf(boardOf(line.split(' '))), names);
  }
  return openings;
}

let openings: Map<string, Opening> | undefined;

/** Names the last position along these moves that has a name. */
export function openingOf(start: ChessPosition, moves: readonly string[]): Opening | undefined {
  openings ??= readList();
  let board = readFen(start.fen);
  let opening = openings.get(keyOf(board));
  for (const move of moves.slice(0, LATEST_PLY)) {
    board = boardAfter(board, move);
    opening = openings.get(keyOf(board)) ?? opening;
  }
  return opening;
}
