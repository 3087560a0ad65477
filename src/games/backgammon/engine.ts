import { facts } from './facts';
import type { Counts, Dice, Variant } from './position';
import type { Board } from './steps';

type Global = { value: number };

/** These are what `assembly/index.ts` exports. */
export interface Assembly {
  memory: WebAssembly.Memory;
  board: Global;
  outlook: Global;
  weights: Global;
  weightCount: Global;
  evaluations: Global;
  setVariant(variant: number): void;
  judge(plies: number, ownStake: number, otherStake: number): number;
  judgeRoll(first: number, second: number, ownStake: number, otherStake: number): number;
}

/** A plain win is worth 1. These say how much more the largest win is worth, to the mover and to the other side. */
export type Stakes = readonly [own: number, other: number];

export interface Prospects {
  equity: number;
  winChance: number;
}

const SIDE_BYTES = 32;
const PINNED_AT = 28;
/** A weights file is 16-bit integers, little-endian, each this many times its weight. */
export const WEIGHT_SCALE = 4096;

export const weightsFileOf = (variant: Variant): string => `${variant}-weights.bin`;

/** This class wraps the WebAssembly engine for one variant. Every board given to it has its mover about to roll. */
export class Engine<Exports extends Assembly = Assembly> {
  readonly assembly: Exports;
  readonly weights: Float32Array;
  private readonly memory: DataView;
  private readonly board: Uint8Array;

  constructor(wasm: Uint8Array<ArrayBuffer>, variant: Variant) {
    const assembly = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports as unknown as Exports;
    const { buffer } = assembly.memory;
    assembly.setVariant(facts.options.variant.indexOf(variant));
    this.assembly = assembly;
    this.weights = new Float32Array(buffer, assembly.weights.value, assembly.weightCount.value);
    this.memory = new DataView(buffer);
    this.board = new Uint8Array(buffer, assembly.board.value, 2 * SIDE_BYTES);
  }

  withWeights(file: Uint8Array): this {
    const stored = new DataView(file.buffer, file.byteOffset, file.byteLength);
    for (let at = 0; at < this.weights.length; at++)
      this.weights[at] = stored.getInt16(2 * at, true) / WEIGHT_SCALE;
    return this;
  }

  /** Runs `search`, and returns how many boards it judged. */
  workOf(search: () => void): number {
    this.assembly.evaluations.value = 0;
    search();
    return this.assembly.evaluations.value;
  }

  judge(board: Board, plies: number, stakes: Stakes): Prospects {
    this.load(board);
    const equity = this.assembly.judge(plies, ...stakes);
    return { equity, winChance: this.memory.getFloat32(this.assembly.outlook.value, true) };
  }

  /** Returns the mover's equity once these dice have been played well. */
  judgeRoll(board: Board, dice: Dice, stakes: Stakes): number {
    this.load(board);
    return this.assembly.judgeRoll(...dice, ...stakes);
  }

  load({ own, other, ownPinned, otherPinned }: Board): void {
    this.loadSide(0, own, ownPinned);
    this.loadSide(SIDE_BYTES, other, otherPinned);
  }

  private loadSide(at: number, counts: Counts, pinned: readonly number[]): void {
    const set = pinned.reduce((bits, point) => bits | (1 << point), 0);
    this.board.set(counts, at);
    this.memory.setUint32(this.board.byteOffset + at + PINNED_AT, set, true);
  }
}
