// The network learns from millions of positions, so they are kept as rows of one array.
import type { Engine } from '../../src/games/chess/engine';
import { ownerOf, readFen } from '../../src/games/chess/fen';
import { positionAt } from '../../src/games/chess/rules';
import { EMPTY } from '../../src/games/chess/squares';
import { chance } from './self-play';
import type { Sample } from './self-play';

/** These are the places in a row that follow its pieces. The lead, which is by the weights alone, and the label are the mover's. */
export const [PIECES, MOVERS_FLIP, OTHERS_FLIP, LEAD, LABEL, WIDTH] = [32, 33, 34, 35, 36, 37];
/** This is the label of a certain win. */
export const CERTAIN = 30_000;

/** Pieces and flips are numbered as in `network.ts`. */
export function examplesOf(engine: Engine, samples: readonly Sample[]): Int16Array {
  const examples = new Int16Array(samples.length * WIDTH);
  for (const [index, [fen, label]] of samples.entries()) {
    const row = examples.subarray(index * WIDTH);
    const { squares, turn } = readFen(fen);
    for (const [square, piece] of squares.entries())
      if (piece !== EMPTY)
        row[row[PIECES]!++] = (' pnbrqk'.indexOf(piece.toLowerCase()) + 8 * ownerOf(piece)!) * 64 + square;
    const flip = (side: number): number =>
      (side * (8 * 64 + 56)) | (squares.indexOf('Kk'[side]!) % 8 > 3 ? 7 : 0);
    row[MOVERS_FLIP] = flip(turn);
    row[OTHERS_FLIP] = flip(1 - turn);
    row[LEAD] = engine.evaluate(positionAt(fen)).plain;
    row[LABEL] = Math.round(CERTAIN * (turn === 0 ? label : 1 - label));
  }
  return examples;
}

/** Returns the mean squared error, as a chance of winning. `added` is a refinement of the example that starts there. */
export function errorOf(examples: Int16Array, added: (at: number) => number = () => 0): number {
  let sum = 0;
  for (let at = 0; at < examples.length; at += WIDTH)
    sum += (chance(examples[at + LEAD]! + added(at)) - examples[at + LABEL]! / CERTAIN) ** 2;
  return (sum * WIDTH) / examples.length;
}
