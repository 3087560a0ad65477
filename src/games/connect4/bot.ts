import type { Bot, SearchBudget, ReadFile } from '../bot';
import { TWO_SEATS } from '../game';
import { pick } from '../random';
import { notices } from '../sight';
import { safestMoves, winningMoves } from '../tactics';
import { Search, WIN } from './look-ahead';
import { Oracle } from './oracle';
import { perfectMove } from './perfect';
import { composePuzzle } from './puzzles';
import { LINES, connect4 } from './rules';
import type { Connect4Board } from './rules';
import { STRENGTHS } from './strengths';
import type { Strength } from './strengths';

function lookAhead(board: Connect4Board, strength: Strength, { random, outOfTime }: SearchBudget): number {
  const { overlooks, isCareful } = strength;
  const noticed = TWO_SEATS.map((seat) => {
    const chance = seat === connect4.turn(board) ? overlooks.own : overlooks.theirs;
    return LINES.map((line) => notices(line, chance, random));
  });
  const search = new Search(board, noticed, outOfTime);
  const moves = isCareful ? safestMoves(connect4, board) : connect4.legalMoves(board);
  const wins = winningMoves(connect4, board).filter((col) => isCareful || search.winsAtOnce(col));
  if (wins.length > 0) return pick(wins, random);

  let candidates = moves;
  for (let depth = 1; depth <= strength.depth && moves.length > 1; depth++) {
    const values = search.score(moves, depth);
    if (!values) break;
    const best = Math.max(...values);
    const decided = Math.abs(best) > WIN / 2;
    candidates = moves.filter((_, index) => values[index]! >= best - (decided ? 0 : strength.slack));
    if (decided) break;
  }
  return pick(candidates, random);
}

export default function connect4Bot(read: ReadFile): Bot<Connect4Board, number> {
  let loaded: Oracle | undefined;
  // The oracle takes 40 MB, so it is loaded only when it is needed.
  const oracle = (): Oracle => (loaded ??= new Oracle(read));
  return {
    choose(board, thinking) {
      if (thinking.opponent === 'owl') return perfectMove(oracle(), board, thinking);
      const strength = STRENGTHS[thinking.opponent];
      const isExact = thinking.random() < strength.exactShare;
      const exact = isExact ? perfectMove(oracle(), board, thinking) : undefined;
      return exact ?? lookAhead(board, strength, thinking);
    },
    solveMoves: (board, horizon, budget) => oracle().solveMoves(board, horizon, budget),
    makePuzzle: (winIn, budget) => composePuzzle(oracle(), winIn, budget),
  };
}
