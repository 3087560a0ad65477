// What each feature of a position is worth, in hundredths of a pawn, as pairs: in the middlegame, and in the endgame.
// `npm run tune` fits them to the engine's own games, and rewrites the numbers in this file.

/** Pawn to king, as in every table that goes by kind. */
export const MATERIAL = memory.data<i16>([87, 122, 356, 374, 380, 392, 493, 657, 1080, 1183, 0, 0]);
/** By kind, rank, and file from the edge. */
export const PLACES = memory.data<i16>([
  0, 0, 0, 0, 0, 0, 0, 0, -10, 6, 17, 4, 7, 5, -6, 3, -4, -3, 9, -2, -3, 5, 4, 0, -11, 5, -7, 12, 10, 0, 17,
  -7, -8, 17, 7, 13, -5, 11, 14, -1, 3, 24, 31, 33, 20, 22, 23, 8, 31, 10, 23, 48, 41, 58, 73, 33, 0, 0, 0, 0,
  0, 0, 0, 0, -41, -32, -19, -25, -3, -23, -1, -8, -7, 18, -14, -13, -4, -27, 7, -4, -10, -18, 15, -11, 4, -2,
  21, -1, 4, 9, 13, -8, 15, 27, 25, 22, 31, 8, 12, 20, 22, 14, 18, 29, -11, -8, 18, 17, 10, 0, 30, 20, -20,
  -8, 0, 1, 17, 8, 11, 23, -69, -20, -65, -29, -55, 8, -27, 22, 9, -1, -33, -6, -14, 11, -29, 16, -23, -8, 19,
  -12, 16, 5, 8, 16, 9, -20, 23, 12, 2, 18, 16, 7, 19, 7, 1, 6, 13, 21, 24, 22, 23, -2, 16, 14, 26, -4, 17,
  27, 12, 16, 3, 7, 24, 2, 20, 12, -37, -6, -4, 5, -9, 2, -2, -1, -7, -12, -13, -6, -6, 5, -6, -7, -8, -4, -7,
  2, 1, -6, 5, -8, -21, 5, 7, 3, 8, 5, -16, 1, -23, 2, 5, 5, -4, 2, -8, 9, -19, 19, 7, 14, -20, 15, -13, 13,
  -4, 21, 6, 22, -16, 30, 18, 18, -7, 16, 9, 17, 14, 9, 25, 10, 35, 12, 26, 19, 40, 16, 33, 8, -2, 20, 4, 16,
  31, 7, 21, 21, 9, -12, 0, -34, 1, -34, 8, -19, -6, -3, -2, -18, 6, -18, -1, 21, -3, -8, 9, 13, 4, 20, 2, 24,
  -6, -7, 0, 3, -6, 29, 6, 36, 10, 13, 6, 25, -3, 15, 15, 20, 5, 5, 15, 3, 11, 22, 10, 28, 12, 5, -7, 10, 13,
  14, 6, 31, -4, 4, 7, -4, 7, 2, 13, 9, 7, -66, 30, -53, -7, -44, -8, -47, 17, -46, 8, -31, -21, -17, -29,
  -20, -32, -19, -24, -18, -19, -7, -42, 2, -40, -10, -30, 2, -46, 2, -83, 12, -45, 3, -27, 22, -73, 36, -87,
  33, -53, 2, -30, 23, -69, 48, -88, 45, -56, -33, -32, 17, -67, 30, -85, 38, -58, -53, -35, -10, -71, -3,
  -89, 5,
]);
export const TEMPO = memory.data<i16>([23, 11]);

/** With a pawn against it, and on an open file. */
export const ISOLATED = memory.data<i16>([-8, -14, -13, -24]);
export const BACKWARD = memory.data<i16>([-9, -7, -13, -14]);
export const DOUBLED = memory.data<i16>([-7, -14]);
/** By rank, like those that follow. */
export const ABREAST = memory.data<i16>([0, 0, -4, -5, 1, 4, 8, 4, 20, 25, 55, 67, 63, 85, 0, 0]);
export const SUPPORTED = memory.data<i16>([0, 0, 0, 0, 8, 5, 13, 4, 16, 11, 47, 45, 58, 62, 0, 0]);
export const PASSED = memory.data<i16>([0, 0, -5, 10, 16, 19, -9, 43, 22, 62, 49, 74, 82, 121, 0, 0]);
/** For each step from that king to the square in front of the pawn. */
export const PASSED_OWN_KING = memory.data<i16>([0, 0, -2, 0, 1, -8, 8, -12, 3, -13, -2, -20, 6, -25, 0, 0]);
export const PASSED_THEIR_KING = memory.data<i16>([
  0, 0, 3, -2, -2, 6, -11, 17, -6, 21, -1, 40, -4, 58, 0, 0,
]);
export const PASSED_BLOCKED = memory.data<i16>([
  0, 0, 10, 11, 8, 11, 2, -5, -5, -10, -18, -1, -31, -43, 0, 0,
]);
export const PASSED_FREE = memory.data<i16>([0, 0, 0, 18, -21, 9, -7, 8, 0, 26, 12, 52, 50, 96, 0, 0]);
export const UNSTOPPABLE = memory.data<i16>([0, 245]);
/** By the rank of the king’s nearest pawn, or 0 for none: on its own file, then on one beside it. */
export const SHIELD = memory.data<i16>([
  -32, 4, 13, 1, 0, -4, -9, -1, -11, 0, -20, 1, 17, -6, 4, -4, -6, -1, -6, 4,
]);
/** By the rank of the other side’s nearest pawn on those files: free to advance, then blocked. */
export const STORM = memory.data<i16>([
  -3, -1, -3, 23, -42, 15, -15, 4, -4, 0, 3, -4, 0, 0, 0, 0, -29, 13, 10, -4, 5, -22, 7, -9,
]);

/** By the number of squares that it can go to. */
export const KNIGHT_MOVES = memory.data<i16>([
  -37, -45, -24, -35, -8, -4, 0, 16, 9, 25, 14, 36, 19, 36, 25, 45, 34, 36,
]);
export const BISHOP_MOVES = memory.data<i16>([
  -52, -58, -28, -62, -15, -8, -1, -16, 9, -1, 13, 11, 13, 17, 14, 32, 13, 34, 16, 36, 17, 42, 21, 42, 18, 37,
  15, 34,
]);
export const ROOK_MOVES = memory.data<i16>([
  -41, -68, -38, -68, -9, -37, -4, -6, 0, 6, 2, 27, 0, 37, 2, 37, 8, 40, 15, 47, 17, 50, 20, 60, 21, 60, 37,
  55, 27, 62,
]);
export const QUEEN_MOVES = memory.data<i16>([
  -26, -78, -19, -66, -21, -56, 3, -53, -1, -49, 1, -41, 2, -39, 2, -15, 4, -11, 6, 4, 5, 14, 9, 19, 12, 31,
  11, 40, 11, 52, 11, 50, 16, 37, 23, 42, 11, 43, 23, 43, 20, 34, 19, 34, 20, 30, 14, 34, 12, 36, 14, 41, 15,
  45, 15, 47,
]);
/** Half open, and open. */
export const OPEN_FILE = memory.data<i16>([12, 9, 26, 8]);
/** For a knight, and a bishop. */
export const OUTPOST = memory.data<i16>([25, -2, 22, 1]);
export const BEHIND_PAWN = memory.data<i16>([3, 12, 4, 6]);
export const BISHOP_PAWNS = memory.data<i16>([-5, -11]);
export const BISHOP_PAIR = memory.data<i16>([24, 72]);

/** For a piece that attacks the squares round the other king, from knight to queen. */
export const BESIEGER = memory.data<i16>([3, -1, 1, 2, -7, -9, -2, 2]);
/** For each such attack, by the number of besiegers. This and the next two: with a queen, then without. */
export const SIEGE = memory.data<i16>([0, 0, -1, 20, 4, 20, 8, 20, 11, 21, 0, 0, -13, 4, -8, 5, 2, 2, 0, 7]);
export const SAFE_CHECK = memory.data<i16>([25, 24, 11, 61, 57, 21, 18, 37, 38, 3, 8, 25, 18, 20, 0, 0]);
export const WEAK_SQUARES = memory.data<i16>([8, 4, 6, 0]);
/** By the victim’s kind. This and the next three: for the side to move, then for the other. */
export const PAWN_THREAT = memory.data<i16>([
  0, 0, 68, 60, 91, 64, 92, 76, 84, 68, 0, 0, 57, 28, 61, 36, 44, 24, 55, 17,
]);
export const MINOR_THREAT = memory.data<i16>([
  3, 11, 13, 40, 28, 11, 78, 60, 70, 42, 4, 15, 14, 38, 30, 16, 43, 24, 48, 13,
]);
export const ROOK_THREAT = memory.data<i16>([
  -1, 19, 20, 21, 16, 29, -4, -3, 62, 43, 4, 21, 24, 25, 16, 32, -1, 1, 60, 13,
]);
export const HANGING = memory.data<i16>([
  21, 44, 19, 42, 26, 29, 23, 33, 4, 6, 12, 34, 19, 13, 11, 9, 12, 4, 7, -3,
]);
export const PUSH_THREAT = memory.data<i16>([15, 21]);
