import type { Bot, SearchBudget, ReadFile } from '../bot';
import { pick } from '../random';
import { carelessMove, safestMoves, winningMoves } from '../tactics';
import { Search, WIN } from './look-ahead';
import { Oracle } from './oracle';
import { perfectMove } from './perfect';
import { composePuzzle } from './puzzles';
import { connect4 } from './rules';
import type { Connect4Board } from './rules';

/** `depth` is in plies. For variety, a level may play any move that scores within `slack` of the best. */
const STRENGTH = { medium: { depth: 1, slack: 10 }, hard: { depth: 8, slack: 3 } };

function lookAhead(board: Connect4Board, level: keyof typeof STRENGTH, thinking: SearchBudget): number {
  const moves = safestMoves(connect4, board);
  if (moves.length === 1 || winningMoves(connect4, board).length > 0) return pick(moves, thinking.random);

  const search = new Search(board, thinking.outOfTime);
  let candidates = moves;
  for (let depth = 1; depth <= STRENGTH[level].depth; depth++) {
    const values = search.score(moves, depth);
    if (!values) break;
    const best = Math.max(...values);
    const decided = Math.abs(best) > WIN / 2;
    candidates = moves.filter((_, index) => values[index]! >= best - (decided ? 0 : STRENGTH[level].slack));
    if (decided) break;
  }
  return pick(candidates, thinking.random);
}

export default function connect4Bot(read: ReadFile): Bot<Connect4Board, number> {
  let loaded: Oracle | undefined;
  // The oracle takes 40 MB, so it is loaded only when it is needed.
  const oracle = (): Oracle => (loaded ??= new Oracle(read));
  return {
    choose(board, thinking) {
      const { level, random } = thinking;
      if (level === 'easy') return carelessMove(connect4, board, random);
      if (level === 'perfect') return perfectMove(oracle(), board, thinking);
      return lookAhead(board, level === 'medium' ? level : 'hard', thinking);
    },
    solveMoves: (board, horizon, budget) => oracle().solveMoves(board, horizon, budget),
    makePuzzle: (winIn, budget) => composePuzzle(oracle(), winIn, budget),
  };
}
