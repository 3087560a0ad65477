import type { Bot } from '../game';
import { pick } from '../random';
import { carelessMove, soundMoves } from '../tactics';
import { xo } from './rules';
import type { XoBoard } from './rules';

/** How often hard looks only one move ahead. Without this nobody could ever beat it. */
const HARD_LAPSE = 0.15;

const solved = new Map<string, number>();

/** The result of best play for the side to move: 1, 0 or -1. */
function valueOf(board: XoBoard): number {
  const key = board.join();
  let value = solved.get(key);
  if (value === undefined) {
    const outcome = xo.outcome(board);
    if (outcome) value = outcome.winner === null ? 0 : -1;
    else value = Math.max(...xo.legalMoves(board).map((move) => -valueOf(xo.play(board, move))));
    solved.set(key, value);
  }
  return value;
}

export const xoBot: Bot<XoBoard, number> = {
  choose(board, { level, random }) {
    if (level === 'easy') return carelessMove(xo, board, random);
    const sound = soundMoves(xo, board);
    if (level === 'medium' || random() < HARD_LAPSE) return pick(sound, random);
    const best = sound.filter((move) => -valueOf(xo.play(board, move)) === valueOf(board));
    return pick(best, random);
  },
};
