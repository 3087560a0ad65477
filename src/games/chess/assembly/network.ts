// A small neural network adds what the weights miss. Each side sees the board from its own end, with its king on the
// left half.
import { count } from './bits';
import { side } from './board';
import { SQUARES, both, kingOf } from './pieces';

/** A row has 16 bits for each of the 64 neurons. */
const ROW = 128;
/** There is a row for each piece on each square. The rows of an empty square hold zeros. */
const INPUT_ROWS = 16 * 64;
/**
 * The input rows come first. Then, for each count of pieces in steps of eight, one row weighs the mover's neurons and
 * one the opponent's, in hundredths of a pawn.
 */
export const NETWORK = memory.data((INPUT_ROWS + 4 * 2) * ROW, 16);
/** This value of a neuron stands for 1. */
const ONE: i16 = 255;

/** For each side, and each half that its king can be on, a view holds the neurons and then the board that gave them. */
const VIEWS = memory.data(4 * (ROW + 64), 16);

/** Updates a view by the squares that have changed since it was last used, which in a search are few. */
function viewOf(viewer: i32): usize {
  const wing = (kingOf(viewer) >> 2) & 1;
  const flip = (viewer * (8 * 64 + 56)) | (wing * 7);
  const view = VIEWS + (viewer * 2 + wing) * (ROW + 64);
  let changed: u64 = 0;
  for (let at = 0; at < 64; at += 16)
    changed |= u64(i8x16.bitmask(i8x16.ne(v128.load(SQUARES + at), v128.load(view + at, ROW)))) << u64(at);
  for (; changed; changed &= changed - 1) {
    const square = <i32>ctz(changed);
    const piece = <i32>load<u8>(SQUARES + square);
    const removed = NETWORK + ((<i32>load<u8>(view + square, ROW) * 64 + square) ^ flip) * ROW;
    const added = NETWORK + ((piece * 64 + square) ^ flip) * ROW;
    store<u8>(view + square, piece, ROW);
    for (let at = 0; at < ROW; at += 16) {
      const change = i16x8.sub(v128.load(added + at), v128.load(removed + at));
      v128.store(view + at, i16x8.add(v128.load(view + at), change));
    }
  }
  return view;
}

/** Each neuron is held between 0 and 1, squared, and weighed. */
function outputOf(view: usize, weights: usize): v128 {
  let sums = i32x4.splat(0);
  for (let at = 0; at < ROW; at += 16) {
    const neurons = i16x8.min_s(i16x8.max_s(v128.load(view + at), i16x8.splat(0)), i16x8.splat(ONE));
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.mul(neurons, v128.load(weights + at)), neurons));
  }
  return sums;
}

/** Returns the network's addition in hundredths of a pawn, for the side to move. */
export function refinement(): i32 {
  const weights = NETWORK + (INPUT_ROWS + 2 * ((min(count(both(0)), 32) - 1) >> 3)) * ROW;
  const sums = i32x4.add(outputOf(viewOf(side), weights), outputOf(viewOf(side ^ 1), weights + ROW));
  const half = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  return (half + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3)) / (<i32>ONE * ONE);
}
