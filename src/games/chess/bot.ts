import type { Bot, ReadFile } from '../bot';
import { Engine } from './engine';
import { moveOf } from './strengths';
import { composePuzzle } from './puzzles';
import type { ChessPosition } from './rules';

/** This many nodes take about a tenth of a second. */
const ESTIMATE_NODES = 100_000;

export default function chessBot(read: ReadFile): Bot<ChessPosition, string> {
  const engine = new Engine(read);
  return {
    choose: (position, thinking) => moveOf(engine, position, thinking.opponent, thinking),
    estimate(position, isQuick) {
      const { line, score, mateIn } = engine.analyse(position, {
        nodes: ESTIMATE_NODES / (isQuick ? 10 : 1),
      });
      return { line, lead: score, winIn: mateIn };
    },
    makePuzzle: (mateIn, budget) => composePuzzle(engine, mateIn, budget),
  };
}
