import type { Bot, Thinking } from '../game';
import { pick } from '../random';
import { carelessMove, soundMoves, winningMoves } from '../tactics';
import { connect4 } from './rules';
import type { Connect4Board } from './rules';
import { Search, WIN } from './search';

/** Plies to look ahead, and how far below the best a move may score and still be played, for variety. */
const STRENGTH = { medium: { depth: 1, slack: 10 }, hard: { depth: 8, slack: 3 } };

function lookAhead(board: Connect4Board, level: keyof typeof STRENGTH, thinking: Thinking): number {
  const moves = soundMoves(connect4, board);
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

export const connect4Bot: Bot<Connect4Board, number> = {
  choose: (board, thinking) =>
    thinking.level === 'easy'
      ? carelessMove(connect4, board, thinking.random)
      : lookAhead(board, thinking.level, thinking),
};
