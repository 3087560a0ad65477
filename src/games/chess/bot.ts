import type { Bot, Estimate, ReadFile } from '../bot';
import { Engine } from './engine';
import { moveOf } from './strengths';
import { composePuzzle } from './puzzles';
import type { ChessPosition } from './rules';

/** This many nodes take about a tenth of a second. */
const ESTIMATE_NODES = 100_000;

export default function chessBot(read: ReadFile): Bot<ChessPosition, string> {
  const engine = new Engine(read);
  function estimateWith(position: ChessPosition, nodes: number): Estimate<string> {
    const { line, score, mateIn } = engine.analyse(position, { nodes });
    return { line, lead: score, winIn: mateIn };
  }
  return {
    choose: (position, thinking) => moveOf(engine, position, thinking.opponent, thinking),
    estimate: (position, isQuick) => estimateWith(position, ESTIMATE_NODES / (isQuick ? 10 : 1)),
    survey: (positions, nodes) => positions.map((position) => estimateWith(position, nodes)),
    makePuzzle: (mateIn, budget) => composePuzzle(engine, mateIn, budget),
  };
}
