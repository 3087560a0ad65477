// Fits weights so that the evaluation, read as a chance of winning, agrees with searches and with results.
import type { Engine } from '../../src/games/chess/engine';
import { chess, positionAt } from '../../src/games/chess/rules';
import type { Sample } from './self-play';

/** The lead at which the odds of winning are e to 1. */
const SCALE = 170;
/** The rest of the target is the search's score, which is less noisy but shares the evaluation's blind spots. */
const SHARE_OF_RESULT = 0.4;
/** Holds a weight that is seldom seen near where it was. */
const RESTRAINT = 0.012;
const STEPS = 150;

export interface Example {
  /** Pairs of a weight's place among the pairs, and how often it counts. */
  terms: Int16Array;
  shares: [number, number];
  /** What no weight accounts for. */
  rest: number;
  target: number;
}

const chance = (lead: number): number => 1 / (1 + Math.exp(-lead / SCALE));

function leadOf({ terms, shares, rest }: Example, weights: Float64Array): number {
  let [middlegame, endgame] = [0, 0];
  for (let at = 0; at < terms.length; at += 2) {
    middlegame += weights[2 * terms[at]!]! * terms[at + 1]!;
    endgame += weights[2 * terms[at]! + 1]! * terms[at + 1]!;
  }
  return middlegame * shares[0] + endgame * shares[1] + rest;
}

export function exampleOf(
  engine: Engine,
  places: Map<number, number>,
  weights: Float64Array,
  [fen, searched, result]: Sample,
): Example {
  const position = positionAt(fen);
  const { score, counts, shares } = engine.explain(position);
  const terms = [...counts].flatMap(([address, times]) => (times === 0 ? [] : [places.get(address)!, times]));
  const example: Example = {
    terms: Int16Array.from(terms),
    shares: [shares[0] / 384, shares[1] / 384],
    rest: 0,
    target: SHARE_OF_RESULT * result + (1 - SHARE_OF_RESULT) * chance(searched),
  };
  return { ...example, rest: (chess.turn(position) === 0 ? score : -score) - leadOf(example, weights) };
}

export const errorOf = (examples: readonly Example[], weights: Float64Array): number =>
  examples.reduce((sum, each) => sum + (chance(leadOf(each, weights)) - each.target) ** 2, 0) /
  examples.length;

/** Gradient descent with Adam's step sizes. */
export function fit(examples: readonly Example[], initial: Float64Array): Float64Array {
  const weights = initial.slice();
  const [drift, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (let step = 1; step <= STEPS; step++) {
    const slopes = weights.map((weight, at) => RESTRAINT * (weight - initial[at]!));
    for (const example of examples) {
      const { terms, shares, target } = example;
      const guess = chance(leadOf(example, weights));
      const pull = ((guess - target) * guess * (1 - guess) * 2) / Math.sqrt(SCALE);
      for (let at = 0; at < terms.length; at += 2) {
        slopes[2 * terms[at]!]! += pull * terms[at + 1]! * shares[0];
        slopes[2 * terms[at]! + 1]! += pull * terms[at + 1]! * shares[1];
      }
    }
    for (const [at, slope] of slopes.entries()) {
      drift[at] = 0.9 * drift[at]! + 0.1 * slope;
      spread[at] = 0.99 * spread[at]! + 0.01 * slope ** 2;
      const size = 1.5 * (1 - step / (STEPS + 1)) * (Math.sqrt(1 - 0.99 ** step) / (1 - 0.9 ** step));
      weights[at]! -= (size * drift[at]) / (Math.sqrt(spread[at]) + 1e-9);
    }
  }
  return weights;
}
