import type { Bot } from '../bot';
import { Exhaustive } from '../exhaustive';
import { pick } from '../random';
import { carelessMove, safestMoves } from '../tactics';
import { xo } from './rules';
import type { XoBoard } from './rules';

/** The hard level has this chance of looking only one move ahead. Otherwise nobody could ever beat it. */
const HARD_LAPSE = 0.15;

export default function xoBot(): Bot<XoBoard, number> {
  const solution = new Exhaustive(xo, (board) => board.join());
  return {
    choose(board, { level, random }) {
      if (level === 'easy') return carelessMove(xo, board, random);
      const sound = safestMoves(xo, board);
      if (level === 'medium' || (level === 'hard' && random() < HARD_LAPSE)) return pick(sound, random);
      return pick(
        solution.perfectMoves(board).filter((move) => sound.includes(move)),
        random,
      );
    },
    solveMoves: (board) => solution.solveMoves(board),
  };
}
