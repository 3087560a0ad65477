import type { Bot } from '../bot';
import { Exhaustive } from '../exhaustive';
import { colorOf, otherSeat } from '../game';
import type { Opponent, Random, Seat } from '../game';
import { cellAt } from '../grid';
import { pick } from '../random';
import { notices } from '../sight';
import type { BlindSpots } from '../sight';
import { safestMoves } from '../tactics';
import { LINES, SIZE, xo } from './rules';
import type { XoBoard } from './rules';

interface Strength {
  overlooks: BlindSpots;
  /** It thinks this share of its moves through. In the others it goes by the lines, and so misses forks. */
  foresight: number;
}

const NOTHING: BlindSpots = { own: 0, theirs: 0 };
const STRENGTHS: Partial<Record<Opponent, Strength>> = {
  chick: { overlooks: { own: 0.4, theirs: 0.75 }, foresight: 0 },
  cat: { overlooks: { own: 0.18, theirs: 0.35 }, foresight: 0 },
  fennec: { overlooks: NOTHING, foresight: 0 },
  camel: { overlooks: NOTHING, foresight: 0.55 },
  owl: { overlooks: NOTHING, foresight: 1 },
};

/** Completes a line that it notices, or else blocks one, or else adds to one of its own. */
function moveByLines(board: XoBoard, overlooks: BlindSpots, random: Random): number {
  const mover = xo.turn(board);
  const [own, theirs] = [overlooks.own, overlooks.theirs].map((chance) =>
    LINES.filter((line) => notices(line, chance, random)),
  );
  /** Returns the empty cells of the lines that hold `marks` of the seat's marks and nothing else. */
  const gapsIn = (lines: typeof LINES, seat: Seat, marks: number): number[] =>
    lines.flatMap((line) => {
      const gaps = line.filter((cell) => cellAt(board, cell) === null);
      const held = line.filter((cell) => cellAt(board, cell) === colorOf(xo, seat));
      return held.length === marks && gaps.length === SIZE - marks
        ? gaps.map(([row, col]) => SIZE * row + col)
        : [];
    });
  const plans = [gapsIn(own!, mover, 2), gapsIn(theirs!, otherSeat(mover), 2), gapsIn(own!, mover, 1)];
  return pick(plans.find((cells) => cells.length > 0) ?? xo.legalMoves(board), random);
}

export default function xoBot(): Bot<XoBoard, number> {
  const solution = new Exhaustive(xo, (board) => board.join());

  /** Counts the replies to a move that look safe, and lose. */
  function trapsAfter(board: XoBoard, move: number): number {
    const next = xo.play(board, move);
    const safe = safestMoves(xo, next);
    return solution.solveMoves(next).filter((reply) => reply.result === 'loss' && safe.includes(reply.move))
      .length;
  }

  return {
    choose(board, { opponent, random }) {
      const { overlooks, foresight } = STRENGTHS[opponent]!;
      if (random() >= foresight) return moveByLines(board, overlooks, random);
      const sound = safestMoves(xo, board);
      const best = solution.perfectMoves(board).filter((move) => sound.includes(move));
      // Among equal moves, one that sets more traps is more likely to be chosen.
      return pick(
        best.flatMap((move) => Array<number>(1 + trapsAfter(board, move) ** 2).fill(move)),
        random,
      );
    },
    solveMoves: (board) => solution.solveMoves(board),
  };
}
