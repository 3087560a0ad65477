// This file reads an engine's lines for what a move did wrong: the material that it gave away, and the tactic that it
// allowed or missed.
import type { Board } from './fen';
import { bestExchange, boardsOf, isMate, settle, takenBy } from './material';
import { boardAfter } from './movement';
import { sanOf } from './notation';
import { LEAST_GAIN, themeOf } from './themes';
import type { Tactic } from './themes';

/** A move is set beside the best one. */
export interface Choice {
  board: Board;
  move: string;
  /** This is the best play after the move. */
  line: readonly string[];
  /** This is the best play instead of the move. */
  bestLine: readonly string[];
}

export interface Finding extends Tactic {
  /** The tactic was the mover's own to play. Otherwise the move allowed it. */
  isMissed: boolean;
  /** These are the moves up to the one that makes the tactic, in algebraic notation. */
  notation: string;
}

/** Returns what even the best line loses, which is no fault of the move. */
const lostAnyway = ({ board, bestLine }: Choice): number => Math.max(0, -settle(board, bestLine, 2).gain);

/**
 * Returns the material that a move gives away for nothing, in pawns, or 0 if that is less than a piece for a pawn.
 * `isMated` says that mate is forced afterwards, so that the line may pass over a piece that is there to take.
 */
export function givenAway(choice: Choice, isMated: boolean): number {
  const { board, move, line } = choice;
  const [after, taken] = [boardAfter(board, move), takenBy(board, move)];
  const isPaidFor = !isMated && settle(after, line).gain - taken < LEAST_GAIN;
  const loose = isPaidFor ? 0 : bestExchange(after) - taken;
  const tactic = themeOf(after, line, taken);
  const given = Math.max(loose, tactic && tactic.won !== 'p' ? tactic.gain : 0) - lostAnyway(choice);
  return given >= LEAST_GAIN ? given : 0;
}

function findingOf(start: Board, line: readonly string[], tactic: Tactic, isMissed: boolean): Finding {
  const moves = line.slice(0, tactic.at + 1);
  const boards = boardsOf(start, moves);
  return { ...tactic, isMissed, notation: moves.map((move, at) => sanOf(boards[at]!, move)).join(' ') };
}

const isWorthNaming = ({ theme, won }: Tactic, difference: number): boolean =>
  theme === 'backRank' || difference >= (won === 'p' ? 1 : LEAST_GAIN);

/** Finds the tactic that a move allows, unless the best move loses as much. */
export function tacticAllowed(choice: Choice): Finding | undefined {
  const { board, move, line } = choice;
  const after = boardAfter(board, move);
  const tactic = themeOf(after, line, takenBy(board, move));
  if (!tactic || !isWorthNaming(tactic, tactic.gain - lostAnyway(choice))) return undefined;
  return findingOf(after, line, tactic, false);
}

/** Finds the tactic that a move passes up, unless the move wins as much anyway. */
export function tacticMissed({ board, move, line, bestLine }: Choice): Finding | undefined {
  const tactic = themeOf(board, bestLine);
  const wonAnyway = Math.max(0, settle(board, [move, ...line], 2).gain);
  if (!tactic || !isWorthNaming(tactic, tactic.gain - wonAnyway)) return undefined;
  return findingOf(board, bestLine, tactic, true);
}

export const endsInMate = (board: Board, line: readonly string[]): boolean =>
  isMate(boardsOf(board, line).at(-1)!);
