import type { SearchBudget, Puzzle } from '../bot';
import type { Random } from '../game';
import { countPieces } from '../grid';
import { pick, shuffled } from '../random';
import { safestMoves, winningMoves } from '../tactics';
import type { Oracle } from './oracle';
import { COLUMNS, connect4, landingRow } from './rules';
import type { Connect4Board } from './rules';
import { BEST_SCORE } from './solver';

/** With fewer discs a board is slow to prove, and with more it leaves little to choose from. */
const DISCS = { fewest: 12, most: 28 };
const FEWEST_CHOICES = 4;
/** A position that takes more nodes than this to prove is passed over. */
const MAX_PROOF_NODES = 300_000;

/** Tells whether the side to move can force four in a row within `moves` of its own moves. */
const winsWithin = (oracle: Oracle, board: Connect4Board, moves: number): boolean =>
  oracle.scoresAtLeast(board, BEST_SCORE + 1 - Math.floor(countPieces(board) / 2) - moves);

/**
 * Returns the moves that leave the opponent no immediate win. The solver finds them many times faster than
 * the rules do.
 */
const safeMoves = (oracle: Oracle, board: Connect4Board): number[] =>
  COLUMNS.filter((col) => landingRow(board, col) >= 0 && !winsWithin(oracle, connect4.play(board, col), 1));

/** The loop stops at a second winning move, since each move costs a search. */
function onlyWinningMove(oracle: Oracle, board: Connect4Board): number | undefined {
  const wins = (col: number): boolean => oracle.moveReaches(board, col, 1);
  const moves = connect4.legalMoves(board);
  const first = moves.findIndex(wins);
  return first < 0 || moves.slice(first + 1).some(wins) ? undefined : moves[first];
}

/** Returns the line of a win in exactly `winIn`, if only one move keeps the win at each step. */
function onlyLine(oracle: Oracle, board: Connect4Board, winIn: number, random: Random): number[] | null {
  if (winIn === 1) return [pick(winningMoves(connect4, board), random)];
  const move = onlyWinningMove(oracle, board);
  if (move === undefined) return null;
  const after = connect4.play(board, move);
  for (const reply of shuffled(safestMoves(connect4, after), random)) {
    const next = connect4.play(after, reply);
    if (winIn > 2 && winsWithin(oracle, next, winIn - 2)) continue;
    const rest = onlyLine(oracle, next, winIn - 1, random);
    if (rest) return [move, reply, ...rest];
  }
  return null;
}

/** Returns the only way to win in exactly `winIn` moves, if the board has one and is fit to be a puzzle. */
export function puzzleLine(
  oracle: Oracle,
  board: Connect4Board,
  winIn: number,
  random: Random,
): number[] | null {
  if (countPieces(board) < DISCS.fewest || safeMoves(oracle, board).length < FEWEST_CHOICES) return null;
  const line = oracle.solver.within(MAX_PROOF_NODES, () =>
    winsWithin(oracle, board, winIn) && !winsWithin(oracle, board, winIn - 1)
      ? onlyLine(oracle, board, winIn, random)
      : null,
  );
  return line ?? null;
}

/** Looks through games between two players who never allow a win at once. */
export function composePuzzle(
  oracle: Oracle,
  winIn: number,
  { random, outOfTime }: SearchBudget,
): Puzzle<Connect4Board, number> | undefined {
  while (!outOfTime()) {
    let start = connect4.start(random);
    for (let discs = 0; discs <= DISCS.most && !outOfTime(); discs++) {
      const moves = safeMoves(oracle, start);
      if (moves.length === 0) break;
      const line = puzzleLine(oracle, start, winIn, random);
      if (line) return { start, line };
      start = connect4.play(start, pick(moves, random));
    }
  }
  return undefined;
}
