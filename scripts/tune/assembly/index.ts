// This is the chess network of `src/games/chess/assembly/network.ts` in floating point, with the slope of its error along each weight.

export const NEURONS = 64;
const ROW = NEURONS * 4;
export const INPUT_ROWS = 16 * 64;
export const ROWS = INPUT_ROWS + 4 * 2;
export const WEIGHTS = memory.data(ROWS * ROW, 16);
export const SLOPES = memory.data(ROWS * ROW, 16);
/** An output of 1 is this many hundredths of a pawn. */
export const UNIT: f32 = 64;

/** Each piece on the board has 16 bits here: its row, as White would see it with its king on the left. */
export const PIECES = memory.data(32 * 2, 16);
/** This holds the mover's neurons, and then the opponent's. */
const VIEWS = memory.data(2 * ROW, 16);

function addRow(to: usize, from: usize): void {
  for (let at = 0; at < ROW; at += 16)
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
}

function rowOf(piece: i32, flip: i32): usize {
  return ((<i32>load<u16>(PIECES + 2 * piece)) ^ flip) * ROW;
}

function outputRow(pieces: i32): usize {
  return (INPUT_ROWS + 2 * ((pieces - 1) >> 3)) * ROW;
}

function clamped(sums: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), f32x4.splat(1));
}

/** The result is in hundredths of a pawn. A side's flip changes a piece's row into the one that it sees. */
export function refinement(pieces: i32, moversFlip: i32, othersFlip: i32): f32 {
  memory.fill(VIEWS, 0, 2 * ROW);
  for (let piece = 0; piece < pieces; piece++) {
    addRow(VIEWS, WEIGHTS + rowOf(piece, moversFlip));
    addRow(VIEWS + ROW, WEIGHTS + rowOf(piece, othersFlip));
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

/** Call this after `refinement` of the same position. `pull` is how fast the error grows with that. */
export function addSlopes(pieces: i32, moversFlip: i32, othersFlip: i32, pull: f32): void {
  const row = outputRow(pieces);
  for (let at = 0; at < 2 * ROW; at += 16) {
    const neurons = clamped(v128.load(VIEWS + at));
    const pulled = f32x4.mul(neurons, f32x4.splat(pull));
    v128.store(SLOPES + row + at, f32x4.add(v128.load(SLOPES + row + at), f32x4.mul(pulled, neurons)));
    const inward = f32x4.mul(f32x4.add(pulled, pulled), v128.load(WEIGHTS + row + at));
    v128.store(VIEWS + at, v128.and(inward, f32x4.lt(neurons, f32x4.splat(1))));
  }
  for (let piece = 0; piece < pieces; piece++) {
    addRow(SLOPES + rowOf(piece, moversFlip), VIEWS);
    addRow(SLOPES + rowOf(piece, othersFlip), VIEWS + ROW);
  }
}
