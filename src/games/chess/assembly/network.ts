// A small neural network, taught what the weights get wrong. Each side sees the board from its own end, with its king on the left.
import { count } from './bits';
import { side } from './board';
import { SQUARES, both, kingOf } from './pieces';

/** The bytes of a row, which has 16 bits for each of 64 neurons. */
const ROW = 128;
/** A row for each piece on each square. Those of an empty square hold zeros. */
const INPUT_ROWS = 16 * 64;
/** The input rows, then for each quarter of the pieces a row for the mover's neurons and one for the other's. */
export const NETWORK = memory.data((INPUT_ROWS + 4 * 2) * ROW, 16);
/** What stands for 1 in a neuron. An output's weight is in hundredths of a pawn. */
const ONE: i16 = 255;

/** By side and by its king's wing: the sum of the input rows, then the board that was summed. */
const VIEWS = memory.data(4 * (ROW + 64), 16);

/** Updates a view by the squares that have changed since it was last used, which in a search are few. */
function viewOf(viewer: i32): usize {
  const wing = (kingOf(viewer) >> 2) & 1;
  const turning = (viewer * (8 * 64 + 56)) | (wing * 7);
  const view = VIEWS + (viewer * 2 + wing) * (ROW + 64);
  let changed: u64 = 0;
  for (let at = 0; at < 64; at += 16)
    changed |= u64(i8x16.bitmask(i8x16.ne(v128.load(SQUARES + at), v128.load(view + at, ROW)))) << u64(at);
  for (; changed; changed &= changed - 1) {
    const square = <i32>ctz(changed);
    const piece = <i32>load<u8>(SQUARES + square);
    const gone = NETWORK + ((<i32>load<u8>(view + square, ROW) * 64 + square) ^ turning) * ROW;
    const come = NETWORK + ((piece * 64 + square) ^ turning) * ROW;
    store<u8>(view + square, piece, ROW);
    for (let at = 0; at < ROW; at += 16) {
      const change = i16x8.sub(v128.load(come + at), v128.load(gone + at));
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

/** In hundredths of a pawn, for the side to move. */
export function refinement(): i32 {
  const weights = NETWORK + (INPUT_ROWS + 2 * ((count(both(0)) - 1) >> 3)) * ROW;
  const sums = i32x4.add(outputOf(viewOf(side), weights), outputOf(viewOf(side ^ 1), weights + ROW));
  const half = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  return (half + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3)) / (<i32>ONE * ONE);
}
