// Fits weights so that the evaluation, read as a chance of winning, foresees how the engine's own games go on.
import type { Engine } from '../../src/games/chess/engine';
import { chess, positionAt } from '../../src/games/chess/rules';
import { SCALE, chance } from './self-play';
import type { Sample } from './self-play';

/** Holds a weight that is seldom seen near where it was. */
const RESTRAINT = 0.015;
const STEPS = 100;
/** As in `king-attack.ts`. */
const PAR = 512;

export interface Example {
  /** For the plain sum and for each side's attack: pairs of a weight's place among the pairs, and how often it counts. */
  sums: Int16Array[];
  shares: [number, number];
  /** What no weight accounts for. */
  rest: number;
  target: number;
}

/** Left by `leadOf`: how fast the lead changes with each sum's middlegame half. */
const steepness = [1, 0, 0];
const SIGNS = [1, 1, -1];

function leadOf({ sums, shares, rest }: Example, weights: Float64Array): number {
  let lead = rest;
  for (let sum = 0; sum < sums.length; sum++) {
    const terms = sums[sum]!;
    let [middlegame, endgame] = [0, 0];
    for (let at = 0; at < terms.length; at += 2) {
      middlegame += weights[2 * terms[at]!]! * terms[at + 1]!;
      endgame += weights[2 * terms[at]! + 1]! * terms[at + 1]!;
    }
    if (sum > 0) {
      const force = Math.max(0, middlegame);
      steepness[sum] = (2 * force) / PAR;
      middlegame = (force * force) / PAR;
    }
    lead += SIGNS[sum]! * (middlegame * shares[0] + endgame * shares[1]);
  }
  return lead;
}

export function exampleOf(
  engine: Engine,
  places: Map<number, number>,
  weights: Float64Array,
  [fen, target]: Sample,
): Example {
  const position = positionAt(fen);
  const { score, counts, shares } = engine.explain(position);
  const example: Example = {
    sums: counts.map((each) =>
      Int16Array.from(
        [...each].flatMap(([address, times]) => (times === 0 ? [] : [places.get(address)!, times])),
      ),
    ),
    shares: [shares[0] / 384, shares[1] / 384],
    rest: 0,
    target,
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
      const { sums, shares, target } = example;
      const guess = chance(leadOf(example, weights));
      const pull = ((guess - target) * guess * (1 - guess) * 2) / Math.sqrt(SCALE);
      for (let sum = 0; sum < sums.length; sum++) {
        const terms = sums[sum]!;
        const middlegame = pull * SIGNS[sum]! * steepness[sum]! * shares[0];
        const endgame = pull * SIGNS[sum]! * shares[1];
        for (let at = 0; at < terms.length; at += 2) {
          slopes[2 * terms[at]!]! += middlegame * terms[at + 1]!;
          slopes[2 * terms[at]! + 1]! += endgame * terms[at + 1]!;
        }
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
