import type { SearchBudget, Puzzle } from '../bot';
import type { Random } from '../game';
import { winnerOf } from '../places';
import { shuffled } from '../random';
import type { Engine } from './engine';
import { readFen, writeFen } from './fen';
import { moveOf } from './strengths';
import { chess, positionAt } from './rules';
import type { ChessPosition } from './rules';
import { EMPTY, squaresOf } from './squares';

/** With fewer pieces a mate is only technique, and with fewer moves there is little to choose from. */
const FEWEST_PIECES = 12;
const FEWEST_CHOICES = 10;
/** Puzzles are looked for in this many half-moves before a game's mate. */
const LOOK_BACK = 12;
/** A position that takes more nodes than this to prove is passed over. */
const MAX_PROOF_NODES = 30_000;

const isCrowded = ({ fen }: ChessPosition): boolean =>
  squaresOf(fen).filter((piece) => piece !== EMPTY).length >= FEWEST_PIECES;

/**
 * Returns the line of a mate in exactly `mateIn`, if just one move mates in time at each step. The defence is
 * a longest one.
 */
function onlyLine(engine: Engine, position: ChessPosition, mateIn: number, random: Random): string[] | null {
  const [move, ...others] = chess
    .legalMoves(position)
    .filter((each) => engine.isMatedWithin(chess.play(position, each), mateIn - 1));
  if (!move || others.length > 0) return null;
  if (mateIn === 1) return [move];
  const after = chess.play(position, move);
  for (const reply of shuffled(chess.legalMoves(after), random)) {
    const next = chess.play(after, reply);
    const rest = !engine.matesWithin(next, mateIn - 2) && onlyLine(engine, next, mateIn - 1, random);
    if (rest) return [move, reply, ...rest];
  }
  return null;
}

/**
 * Plays a game of a weak opponent against itself. If it ends in mate on a crowded board, this returns its last
 * positions.
 */
function approachToMate(engine: Engine, budget: SearchBudget): ChessPosition[] {
  const positions = [chess.start(budget.random)];
  let position = positions[0]!;
  while (isCrowded(position) && !budget.outOfTime()) {
    const outcome = chess.outcome(position);
    if (outcome) return winnerOf(outcome) === null ? [] : positions.slice(-1 - LOOK_BACK, -1);
    position = chess.play(position, moveOf(engine, position, 'turtle', budget));
    positions.push(position);
  }
  return [];
}

export function composePuzzle(
  engine: Engine,
  mateIn: number,
  budget: SearchBudget,
): Puzzle<ChessPosition, string> | undefined {
  while (!budget.outOfTime()) {
    for (const { fen } of approachToMate(engine, budget)) {
      // The puzzle has no history, so that no draw by rule can cut the solution short.
      const start = positionAt(writeFen({ ...readFen(fen), quiet: 0 }));
      // A quick search passes over most positions before anything is proved.
      if (engine.analyse(start, { depth: 2 * mateIn, nodes: 2000 }).mateIn !== mateIn) continue;
      if (chess.legalMoves(start).length < FEWEST_CHOICES) continue;
      const line = engine.proving(MAX_PROOF_NODES, () =>
        engine.matesWithin(start, mateIn - 1) ? null : onlyLine(engine, start, mateIn, budget.random),
      );
      if (line) return { start, line };
    }
  }
  return undefined;
}
