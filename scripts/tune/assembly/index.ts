// The chess network of `src/games/chess/assembly/network.ts` in floating point, with the slope of its error along each weight.

export const NEURONS = 64;
const ROW = NEURONS * 4;
export const INPUT_ROWS = 16 * 64;
export const ROWS = INPUT_ROWS + 4 * 2;
export const WEIGHTS = memory.data(ROWS * ROW, 16);
export const SLOPES = memory.data(ROWS * ROW, 16);
/** The hundredths of a pawn in an output of 1. */
export const UNIT: f32 = 64;

/** The rows of the pieces on the board, as White would see them with its king on the left: 16 bits each. */
export const PIECES = memory.data(32 * 2, 16);
/** The mover's neurons, then the other's. */
const VIEWS = memory.data(2 * ROW, 16);

function addRow(to: usize, from: usize): void {
  for (let at = 0; at < ROW; at += 16)
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
}

function rowOf(piece: i32, turning: i32): usize {
  return ((<i32>load<u16>(PIECES + 2 * piece)) ^ turning) * ROW;
}

function outputRow(pieces: i32): usize {
  return (INPUT_ROWS + 2 * ((pieces - 1) >> 3)) * ROW;
}

function clamped(sums: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), f32x4.splat(1));
}

/** In hundredths of a pawn. A side's turning changes a piece's row into the one that it sees. */
export function refinement(pieces: i32, moversTurning: i32, othersTurning: i32): f32 {
  memory.fill(VIEWS, 0, 2 * ROW);
  for (let piece = 0; piece < pieces; piece++) {
    addRow(VIEWS, WEIGHTS + rowOf(piece, moversTurning));
    addRow(VIEWS + ROW, WEIGHTS + rowOf(piece, othersTurning));
  }
  const weights = WEIGHTS + outputRow(pieces);
  let sums = f32x4.splat(0);
  for (let at = 0; at < 2 * ROW; at += 16) {
    const neurons = clamped(v128.load(VIEWS + at));
    sums = f32x4.add(sums, f32x4.mul(f32x4.mul(neurons, neurons), v128.load(weights + at)));
  }
  const half = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  return UNIT * (half + f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3));
}

/** Comes after `refinement` of the same position. `pull` is how fast the error grows with that. */
export function addSlopes(pieces: i32, moversTurning: i32, othersTurning: i32, pull: f32): void {
  const row = outputRow(pieces);
  for (let at = 0; at < 2 * ROW; at += 16) {
    const neurons = clamped(v128.load(VIEWS + at));
    const pulled = f32x4.mul(neurons, f32x4.splat(pull));
    v128.store(SLOPES + row + at, f32x4.add(v128.load(SLOPES + row + at), f32x4.mul(pulled, neurons)));
    const inward = f32x4.mul(f32x4.add(pulled, pulled), v128.load(WEIGHTS + row + at));
    v128.store(VIEWS + at, v128.and(inward, f32x4.lt(neurons, f32x4.splat(1))));
  }
  for (let piece = 0; piece < pieces; piece++) {
    addRow(SLOPES + rowOf(piece, moversTurning), VIEWS);
    addRow(SLOPES + rowOf(piece, othersTurning), VIEWS + ROW);
  }
}
