// What each feature of a position is worth, in hundredths of a pawn, as pairs: in the middlegame, and in the endgame.
// `npm run tune` fits them to the engine's own games, and rewrites the numbers in this file.

/** Pawn to king, as in every table that goes by kind. */
export const MATERIAL = memory.data<i16>([86, 116, 351, 369, 377, 388, 483, 654, 1080, 1183, 0, 0]);
/** By kind, rank, and file from the edge. */
export const PLACES = memory.data<i16>([
  0, 0, 0, 0, 0, 0, 0, 0, -13, 5, 14, 3, 6, 5, -7, 5, -6, -2, 10, -2, -3, 8, 4, 6, -14, 10, -6, 11, 10, 8, 17,
  -3, -11, 20, 7, 10, 2, 10, 22, -5, 9, 22, 29, 19, 17, 12, 35, -2, 3, -3, 25, 48, 37, 49, 103, 25, 0, 0, 0,
  0, 0, 0, 0, 0, -19, -33, -12, -19, 5, -27, -4, 9, -14, 19, 0, -13, -5, -15, 8, 7, -4, -16, 22, -7, 10, 10,
  25, 7, 13, 19, 11, -12, 22, 32, 25, 36, 42, 9, 14, 30, 32, 14, 16, 30, -25, -3, 12, 31, 2, 9, 34, 37, -13,
  -9, -12, 12, 4, 27, 3, 25, -53, -24, -107, -45, -87, 17, -43, 23, 22, -11, -42, -2, -11, 17, -33, 25, -34,
  -23, 22, -7, 14, 15, 9, 17, 10, -22, 31, 29, 7, 21, 20, 9, 25, 19, 11, 10, 22, 20, 25, 35, 36, -10, 19, 32,
  41, 0, 14, 29, 24, 35, 19, 16, 18, 17, -2, 17, -42, 5, -5, -7, 27, 3, -30, 6, -10, -8, -27, 27, -32, 2, 5,
  0, -6, -1, -5, 16, 2, 6, 7, 2, -22, 12, 10, 7, 13, 16, -17, 20, -23, 9, 2, 13, 0, 14, -8, 25, -16, 28, -15,
  36, -24, 24, -16, 22, -5, 33, -3, 31, -29, 49, 43, 23, -16, 27, 17, 28, 21, 11, 9, 24, 42, 21, 29, 28, 60,
  21, 44, 18, 5, 26, 8, 18, 42, 12, 29, 20, 29, -1, 19, -30, 13, -6, 15, -13, 9, -3, 13, -31, 13, -2, 5, 43,
  0, 2, 5, 63, 10, 29, 17, 33, 8, -4, 6, 8, -1, 43, 10, 51, 11, 37, 6, 56, -1, 45, 19, 21, -2, 23, 26, 1, 21,
  40, 5, 45, 27, 13, -9, 41, 40, -5, 16, 50, -24, 31, -2, 3, 23, 7, 20, 32, 9, -60, 31, -49, -10, -33, -11,
  -41, 19, -36, 10, -31, -18, -19, -19, -22, -51, -19, -35, -19, -17, -7, -24, -3, -46, -13, -36, 2, -35, -7,
  -66, 7, -40, 1, -18, 16, -83, 37, -95, 31, -57, 7, -33, 44, -65, 52, -100, 45, -56, -54, -18, 49, -68, 32,
  -83, 36, -63, -59, -32, 1, -60, 29, -85, 10,
]);
export const TEMPO = memory.data<i16>([23, 11]);

/** With a pawn against it, and on an open file. */
export const ISOLATED = memory.data<i16>([-8, -14, -12, -25]);
export const BACKWARD = memory.data<i16>([-9, -10, -9, -14]);
export const DOUBLED = memory.data<i16>([-5, -9]);
/** By rank, like those that follow. */
export const ABREAST = memory.data<i16>([0, 0, -4, -3, 0, 4, 8, 4, 20, 24, 68, 72, 62, 93, 0, 0]);
export const SUPPORTED = memory.data<i16>([0, 0, 0, 0, 7, 7, 14, 6, 17, 14, 50, 48, 43, 55, 0, 0]);
export const PASSED = memory.data<i16>([0, 0, -9, 14, 16, 11, -13, 39, 24, 53, 52, 65, 83, 98, 0, 0]);
/** For each step from that king to the square in front of the pawn. */
export const PASSED_OWN_KING = memory.data<i16>([
  0, 0, -6, -2, -3, -6, 6, -12, 1, -10, -5, -15, 10, -23, 0, 0,
]);
export const PASSED_THEIR_KING = memory.data<i16>([0, 0, 6, -1, 3, 6, -8, 18, -4, 20, -1, 39, -13, 62, 0, 0]);
export const PASSED_BLOCKED = memory.data<i16>([
  0, 0, 28, 14, -4, 16, 3, -5, 12, -13, -14, -1, -26, -37, 0, 0,
]);
export const PASSED_FREE = memory.data<i16>([0, 0, -1, 23, -34, 13, -3, 7, 6, 20, 6, 48, 67, 101, 0, 0]);
export const UNSTOPPABLE = memory.data<i16>([-1, 227]);
/** By the rank of the king’s nearest pawn, or 0 for none: on its own file, then on one beside it. */
export const SHIELD = memory.data<i16>([
  -31, 3, 13, 0, -1, -4, -9, -2, -6, 4, -18, 0, 18, -12, 5, -5, -8, 0, -9, 10,
]);
/** By the rank of the other side’s nearest pawn on those files: free to advance, then blocked. */
export const STORM = memory.data<i16>([
  -4, 0, -18, 21, -52, 18, -5, 2, -5, 2, 2, -4, 0, 0, 0, 0, -30, 11, 5, 0, 13, -17, -2, -17,
]);

/** By the number of squares that it can go to. */
export const KNIGHT_MOVES = memory.data<i16>([
  -35, -54, -22, -20, -8, -9, -1, 26, 8, 33, 15, 40, 19, 37, 23, 47, 35, 42,
]);
export const BISHOP_MOVES = memory.data<i16>([
  -46, -47, -29, -63, -13, -6, 0, -16, 9, 5, 12, 16, 12, 23, 15, 40, 14, 36, 17, 42, 13, 51, 24, 47, -1, 50,
  -25, 47,
]);
export const ROOK_MOVES = memory.data<i16>([
  -37, -101, -41, -72, -4, -22, -1, 7, 2, 23, 4, 39, 4, 44, 5, 45, 9, 52, 12, 58, 14, 64, 20, 72, 1, 82, 37,
  67, 16, 78,
]);
export const QUEEN_MOVES = memory.data<i16>([
  -26, -78, -13, -66, -6, -56, 13, -83, 8, -61, 7, -43, 10, -35, 9, 9, 10, 5, 13, 11, 8, 32, 7, 51, 12, 72,
  11, 75, 8, 84, 10, 77, 19, 60, 28, 77, 15, 69, 24, 69, 42, 40, 55, 33, 20, 38, 36, 39, 19, 40, 17, 36, 15,
  48, 11, 42,
]);
/** Half open, and open. */
export const OPEN_FILE = memory.data<i16>([13, 6, 30, 4]);
/** For a knight, and a bishop. */
export const OUTPOST = memory.data<i16>([26, -5, 17, 0]);
export const BEHIND_PAWN = memory.data<i16>([3, 10, 5, 5]);
export const BISHOP_PAWNS = memory.data<i16>([-6, -9]);
export const BISHOP_PAIR = memory.data<i16>([23, 63]);

/** For a piece that attacks the squares round the other king, from knight to queen. */
export const BESIEGER = memory.data<i16>([7, -6, 0, 1, -1, -17, 0, 2]);
/** For each such attack, by the number of besiegers. This and the next two: with a queen, then without. */
export const SIEGE = memory.data<i16>([
  0, 0, -1, 18, 4, 18, 10, 14, 15, 17, 0, 0, -6, 4, -7, 7, 2, 6, 17, -12,
]);
export const SAFE_CHECK = memory.data<i16>([12, 51, 13, 84, 61, 17, 19, 34, 49, 2, 7, 24, 27, 16, 0, 0]);
export const WEAK_SQUARES = memory.data<i16>([7, 0, 2, 1]);
/** By the victim’s kind. This and the next three: for the side to move, then for the other. */
export const PAWN_THREAT = memory.data<i16>([
  0, 0, 67, 51, 102, 70, 88, 83, 93, 71, 0, 0, 58, 27, 65, 36, 34, 32, 54, 15,
]);
export const MINOR_THREAT = memory.data<i16>([
  3, 12, 10, 40, 29, 5, 73, 98, 76, 35, 5, 15, 12, 37, 27, 14, 38, 29, 49, 13,
]);
export const ROOK_THREAT = memory.data<i16>([
  -2, 17, 27, 19, 12, 31, 2, -11, 64, 48, 3, 19, 31, 24, 12, 33, 1, 2, 57, 28,
]);
export const HANGING = memory.data<i16>([
  24, 37, 10, 57, 32, 25, 20, 53, -4, -3, 15, 31, 16, 17, 8, 10, 17, 2, 6, 2,
]);
export const PUSH_THREAT = memory.data<i16>([17, 23]);
