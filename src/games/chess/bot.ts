import type { Bot, Estimate, ReadFile } from '../bot';
import { Engine } from './engine';
import type { Analysis } from './engine';
import { moveOf } from './strengths';
import { composePuzzle } from './puzzles';
import { chess, positionAt } from './rules';
import type { ChessPosition } from './rules';

/** This many nodes take about a tenth of a second. */
const ESTIMATE_NODES = 100_000;
/** A line of this many half-moves can show a tactic. */
const TELLING_LINE = 4;
const PLIES_BEFORE_THREEFOLD = 7;

/**
 * The engine scores any repetition as a draw, which is right for choosing a move and wrong for judging one. So a review
 * keeps the history only where a move can repeat a position for the third time.
 */
function withoutIdleHistory(position: ChessPosition): ChessPosition {
  const isDrawnBy = (move: string): boolean =>
    chess.outcome(chess.play(position, move))?.detail === 'repetition';
  const canDraw =
    position.reversible.length >= PLIES_BEFORE_THREEFOLD && chess.legalMoves(position).some(isDrawnBy);
  return canDraw ? position : positionAt(position.fen);
}

export default function chessBot(read: ReadFile): Bot<ChessPosition, string> {
  const engine = new Engine(read);
  function estimateWith(position: ChessPosition, nodes: number): Estimate<string> {
    let finished: string[] = [];
    function onDepth({ line }: Analysis): boolean {
      finished = line;
      return false;
    }
    const { line, score, mateIn } = engine.analyse(position, { nodes, onDepth });
    // A search that stops in the middle of a depth may have only the start of a line, which would explain nothing.
    const isCutShort =
      line.length < Math.min(finished.length, line[0] === finished[0] ? Infinity : TELLING_LINE);
    return { line: isCutShort ? finished : line, lead: score, winIn: mateIn };
  }
  return {
    choose: (position, thinking) => moveOf(engine, position, thinking.opponent, thinking),
    estimate: (position, isQuick) => estimateWith(position, ESTIMATE_NODES / (isQuick ? 10 : 1)),
    survey: (positions, nodes) =>
      positions.map((position) => estimateWith(withoutIdleHistory(position), nodes)),
    search(position, limits, { outOfTime }) {
      const { line, score, mateIn } = engine.analyse(position, { ...limits, outOfTime });
      return outOfTime() ? undefined : { line, lead: score, winIn: mateIn };
    },
    makePuzzle: (mateIn, budget) => composePuzzle(engine, mateIn, budget),
  };
}
