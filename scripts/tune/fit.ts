// This fits the weights so that the evaluation, read as a chance of winning, predicts the engine's own games.
import type { Engine } from '../../src/games/chess/engine';
import { chess, positionAt } from '../../src/games/chess/rules';
import { SCALE, chance } from './self-play';
import type { Sample } from './self-play';

/** This keeps a weight that is seldom seen near its starting value. */
const REGULARISATION = 0.015;
const STEPS = 100;
/** This must equal the constant of the same name in `king-attack.ts`. */
const ATTACK_DIVISOR = 512;

export interface Example {
  /**
   * There is one list for the plain sum and one for each side's attack. Each holds pairs of a weight's index
   * and how often it counts.
   */
  sums: Int16Array[];
  shares: [number, number];
  /** This is the part of the score that no weight accounts for. */
  rest: number;
  target: number;
}

/** `leadOf` stores here how fast the lead changes with each sum's middlegame half. */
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
      steepness[sum] = (2 * force) / ATTACK_DIVISOR;
      middlegame = (force * force) / ATTACK_DIVISOR;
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

/** This is gradient descent, with Adam's step sizes. */
export function fit(examples: readonly Example[], initial: Float64Array): Float64Array {
  const weights = initial.slice();
  const [meanSlope, meanSquare] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  for (let step = 1; step <= STEPS; step++) {
    const slopes = weights.map((weight, at) => REGULARISATION * (weight - initial[at]!));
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
      meanSlope[at] = 0.9 * meanSlope[at]! + 0.1 * slope;
      meanSquare[at] = 0.99 * meanSquare[at]! + 0.01 * slope ** 2;
      const size = 1.5 * (1 - step / (STEPS + 1)) * (Math.sqrt(1 - 0.99 ** step) / (1 - 0.9 ** step));
      weights[at]! -= (size * meanSlope[at]) / (Math.sqrt(meanSquare[at]) + 1e-9);
    }
  }
  return weights;
}
