// A sample is a board and the outlook that the network should give for it. Only the latest ones are kept.
import { BOARD_BYTES, copyBoard } from '../board';
import { below } from './random';

const SAMPLE_BYTES = BOARD_BYTES + 16;
const MOST_SAMPLES = 2_000_000;
const samples = heap.alloc(MOST_SAMPLES * SAMPLE_BYTES);

export let sampleCount = 0;

function sampleAt(index: i32): usize {
  return samples + usize(index % MOST_SAMPLES) * SAMPLE_BYTES;
}

export function addSample(board: usize, target: v128): void {
  const sample = sampleAt(sampleCount++);
  copyBoard(sample, board);
  v128.store(sample + BOARD_BYTES, target);
}

/** Picks one of the latest samples. Its address is also that of its board. */
export function pickSample(latest: i32): usize {
  return sampleAt(sampleCount - 1 - below(min(latest, min(sampleCount, MOST_SAMPLES))));
}

export function targetOf(sample: usize): v128 {
  return v128.load(sample + BOARD_BYTES);
}
