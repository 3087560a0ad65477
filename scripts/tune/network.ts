// This trains the chess network by gradient descent, with Adam's step sizes.
import type { Random } from '../../src/games/game';
import { CERTAIN, LABEL, LEAD, MOVERS_FLIP, OTHERS_FLIP, PIECES, WIDTH, errorOf } from './examples';
import { SCALE, chance } from './self-play';

const PASSES = 4;
const BATCH = 8192;
const RATE = 0.008;
/** This draws each weight toward zero, so that games are not learnt by heart. */
const DECAY = 0.02;
/** This draws it toward those of the same piece on the squares around, so that they learn from each other. */
const SMOOTHING = 0.2;
/** The engine multiplies an output's weight by a neuron in 16 bits. */
const LARGEST = 1.98;

/** These are the exports of `assembly/index.ts`. */
type Kernel = Record<
  'NEURONS' | 'INPUT_ROWS' | 'ROWS' | 'WEIGHTS' | 'SLOPES' | 'UNIT' | 'PIECES',
  { value: number }
> & {
  memory: WebAssembly.Memory;
  refinement(pieces: number, moversFlip: number, othersFlip: number): number;
  addSlopes(pieces: number, moversFlip: number, othersFlip: number, pull: number): void;
};

export class Network {
  private readonly kernel: Kernel;
  private readonly weights: Float32Array;
  private readonly slopes: Float32Array;
  private readonly pieces: Int16Array;
  private readonly neurons: number;
  private readonly inputs: number;

  constructor(
    wasm: Uint8Array<ArrayBuffer>,
    private readonly random: Random,
  ) {
    this.kernel = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports as unknown as Kernel;
    const { memory, NEURONS, INPUT_ROWS, ROWS, WEIGHTS, SLOPES } = this.kernel;
    this.weights = new Float32Array(memory.buffer, WEIGHTS.value, ROWS.value * NEURONS.value);
    this.slopes = new Float32Array(memory.buffer, SLOPES.value, this.weights.length);
    this.pieces = new Int16Array(memory.buffer, this.kernel.PIECES.value, PIECES);
    this.neurons = NEURONS.value;
    this.inputs = INPUT_ROWS.value * this.neurons;
    for (const at of this.weights.keys()) {
      const kind = Math.floor(at / this.neurons / 64) % 8;
      if (at >= this.inputs || (kind > 0 && kind < 7)) this.weights[at] = 0.2 * (random() - 0.45);
    }
  }

  errorOf(examples: Int16Array): number {
    return errorOf(examples, (at) => this.refinement(examples, at));
  }

  learn(examples: Int16Array): void {
    const { kernel, weights, slopes } = this;
    const [drift, spread] = [new Float32Array(weights.length), new Float32Array(weights.length)];
    const count = examples.length / WIDTH;
    const steps = Math.ceil((PASSES * count) / BATCH);
    for (let step = 1; step <= steps; step++) {
      for (let drawn = 0; drawn < BATCH; drawn++) {
        const at = Math.floor(this.random() * count) * WIDTH;
        const guess = chance(examples[at + LEAD]! + this.refinement(examples, at));
        const pull = ((guess - examples[at + LABEL]! / CERTAIN) * guess * (1 - guess)) / SCALE;
        kernel.addSlopes(
          examples[at + PIECES]!,
          examples[at + MOVERS_FLIP]!,
          examples[at + OTHERS_FLIP]!,
          pull,
        );
      }
      const rate = RATE * Math.min(step / 100, 1 - step / (steps + 1));
      for (let at = 0; at < weights.length; at++) {
        drift[at] = 0.9 * drift[at]! + 0.1 * slopes[at]!;
        spread[at] = 0.99 * spread[at]! + 0.01 * slopes[at]! ** 2;
        const change =
          drift[at]! / (Math.sqrt(spread[at]!) + 1e-6) +
          DECAY * weights[at]! +
          SMOOTHING * this.roughness(at);
        weights[at] = Math.max(-LARGEST, Math.min(LARGEST, weights[at]! - rate * change));
      }
      slopes.fill(0);
    }
  }

  /** Returns the weights as the engine reads them. */
  rounded(): Int16Array {
    return Int16Array.from(this.weights, (weight, at) =>
      Math.round(weight * (at < this.inputs ? 255 : this.kernel.UNIT.value)),
    );
  }

  private roughness(at: number): number {
    if (at >= this.inputs) return 0;
    const { weights, neurons } = this;
    const square = Math.floor(at / neurons) % 64;
    const beside = (isOnBoard: boolean, step: number): number =>
      isOnBoard ? weights[at]! - weights[at + step * neurons]! : 0;
    return (
      beside(square % 8 > 0, -1) + beside(square % 8 < 7, 1) + beside(square > 7, -8) + beside(square < 56, 8)
    );
  }

  private refinement(examples: Int16Array, at: number): number {
    const count = examples[at + PIECES]!;
    for (let piece = 0; piece < count; piece++) this.pieces[piece] = examples[at + piece]!;
    return this.kernel.refinement(count, examples[at + MOVERS_FLIP]!, examples[at + OTHERS_FLIP]!);
  }
}
