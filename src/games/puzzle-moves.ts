// The server judges a puzzle's moves with this function, and so does a browser that has no network.
import type { Puzzle } from './bot';
import type { Game } from './game';
import { findLegalMove, replay, sameJson } from './moves';
import { winnerOf } from './places';

export interface PuzzleProgress {
  /** The right moves found so far, each with its reply. */
  moves: unknown[];
  mistakes: number;
  status: 'open' | 'solved' | 'shown';
}

export const NOT_BEGUN: PuzzleProgress = { moves: [], mistakes: 0, status: 'open' };

export const movesToWinPuzzle = ({ line }: Puzzle): number => (line.length + 1) / 2;

export const solutionOf = ({ line, sequel = [] }: Puzzle): unknown[] => [...line, ...sequel];

/** This is what a player is shown of a puzzle. Its theme would give it away, so that waits for the end. */
export const shownOf = (
  puzzle: Puzzle,
  { status }: Pick<PuzzleProgress, 'status'>,
): Pick<Puzzle, 'start' | 'goal' | 'leadUp' | 'theme'> & { winIn: number } => ({
  start: puzzle.start,
  winIn: movesToWinPuzzle(puzzle),
  goal: puzzle.goal,
  leadUp: puzzle.leadUp,
  theme: status === 'open' ? undefined : puzzle.theme,
});

/**
 * A right move is answered by the defence, and a wrong one is counted but not played. Any move that wins at
 * once is accepted. The result is undefined if the move is not legal.
 */
export function tryPuzzleMove(
  game: Game,
  puzzle: Puzzle,
  { moves, mistakes }: PuzzleProgress,
  wanted: unknown,
): PuzzleProgress | undefined {
  const { start, line } = puzzle;
  const position = replay(game, start, moves);
  const move = findLegalMove(game, position, wanted);
  if (move === undefined) return undefined;
  if (winnerOf(game.outcome(game.play(position, move))) === game.turn(position))
    return { moves: [...moves, move], mistakes, status: 'solved' };
  if (!sameJson(move, line[moves.length])) return { moves, mistakes: mistakes + 1, status: 'open' };
  return moves.length === line.length - 1
    ? { moves: solutionOf(puzzle), mistakes, status: 'solved' }
    : { moves: line.slice(0, moves.length + 2), mistakes, status: 'open' };
}
