// What each feature of a position is worth, in hundredths of a pawn, as pairs: in the middlegame, and in the endgame.
// `npm run tune` fits them to the engine's own games, and rewrites the numbers in this file.

/** Pawn to king, as in every table that goes by kind. */
export const MATERIAL = memory.data<i16>([80, 105, 335, 330, 345, 345, 460, 580, 980, 1080, 0, 0]);
/** By kind, rank, and file from the edge. */
export const PLACES = memory.data<i16>([
  0, 0, 0, 0, 0, 0, 0, 0, -8, 0, 0, 0, 0, 0, -8, 0, -8, 0, 0, 0, 0, 0, 4, 0, -8, 0, 0, 0, 8, 0, 20, 0, -5, 6,
  5, 6, 10, 6, 22, 6, 12, 16, 20, 16, 20, 16, 24, 16, 32, 30, 40, 30, 40, 30, 44, 30, 0, 0, 0, 0, 0, 0, 0, 0,
  -40, -28, -30, -20, -20, -12, -10, -4, -25, -20, -15, -12, -5, -4, 5, 4, -11, -12, -1, -4, 9, 4, 19, 12, 1,
  -4, 11, 4, 21, 12, 31, 20, 7, -4, 17, 4, 27, 12, 37, 20, -1, -12, 9, -4, 19, 4, 29, 12, -25, -20, -15, -12,
  -5, -4, 5, 4, -65, -28, -55, -20, -45, -12, -35, -4, -18, -12, -15, -8, -12, -4, -9, 0, -5, -8, 6, -4, 1, 0,
  4, 4, -2, -4, 1, 0, 4, 4, 7, 8, 1, 0, 4, 4, 7, 8, 10, 12, 1, 0, 4, 4, 7, 8, 10, 12, -2, -4, 1, 0, 4, 4, 7,
  8, -5, -8, -2, -4, 1, 0, 4, 4, -8, -12, -5, -8, -2, -4, 1, 0, -6, 0, -2, 0, 2, 0, 6, 0, -6, 0, -2, 0, 2, 0,
  6, 0, -6, 0, -2, 0, 2, 0, 6, 0, -6, 0, -2, 0, 2, 0, 6, 0, -6, 0, -2, 0, 2, 0, 6, 0, -6, 0, -2, 0, 2, 0, 6,
  0, 12, 10, 16, 10, 20, 10, 24, 10, -6, 0, -2, 0, 2, 0, 6, 0, 0, -20, 1, -14, 2, -8, 3, -2, 0, -14, 1, -8, 2,
  -2, 3, 4, -5, -8, -4, -2, -3, 4, -2, 10, -5, -2, -4, 4, -3, 10, -2, 16, -5, -2, -4, 4, -3, 10, -2, 16, -5,
  -8, -4, -2, -3, 4, -2, 10, -5, -14, -4, -8, -3, -2, -2, 4, -5, -20, -4, -14, -3, -8, -2, -2, 25, -45, 40,
  -32, 5, -19, -10, -6, 10, -32, 25, -19, -10, -6, -25, 7, -20, -19, -5, -6, -40, 7, -55, 20, -40, -6, -25, 7,
  -60, 20, -75, 33, -50, -6, -35, 7, -70, 20, -85, 33, -55, -19, -40, -6, -75, 7, -90, 20, -55, -32, -40, -19,
  -75, -6, -90, 7, -55, -45, -40, -32, -75, -19, -90, -6,
]);
export const TEMPO = memory.data<i16>([16, 10]);

/** With a pawn against it, and on an open file. */
export const ISOLATED = memory.data<i16>([-6, -10, -16, -14]);
export const BACKWARD = memory.data<i16>([-4, -4, -14, -10]);
export const DOUBLED = memory.data<i16>([-8, -18]);
/** By rank, like those that follow. */
export const ABREAST = memory.data<i16>([0, 0, 2, 0, 4, 2, 8, 5, 16, 16, 40, 45, 60, 70, 0, 0]);
export const SUPPORTED = memory.data<i16>([0, 0, 0, 0, 10, 8, 9, 6, 12, 10, 25, 25, 50, 40, 0, 0]);
export const PASSED = memory.data<i16>([0, 0, 0, 8, 0, 10, 0, 22, 15, 40, 35, 65, 70, 100, 0, 0]);
/** For each step from that king to the square in front of the pawn. */
export const PASSED_OWN_KING = memory.data<i16>([0, 0, 0, 0, 0, -1, 0, -5, 0, -9, 0, -13, 0, -14, 0, 0]);
export const PASSED_THEIR_KING = memory.data<i16>([0, 0, 0, 0, 0, 2, 0, 6, 0, 13, 0, 22, 0, 28, 0, 0]);
export const PASSED_BLOCKED = memory.data<i16>([0, 0, 0, 0, 0, -2, -3, -5, -5, -10, -8, -20, -15, -40, 0, 0]);
export const PASSED_FREE = memory.data<i16>([0, 0, 0, 0, 0, 3, 0, 8, 5, 18, 10, 40, 30, 80, 0, 0]);
export const UNSTOPPABLE = memory.data<i16>([0, 250]);
/** By the rank of the king’s nearest pawn, or 0 for none: on its own file, then on one beside it. */
export const SHIELD = memory.data<i16>([
  -30, 0, 14, 0, 4, 0, -12, 0, -15, 0, -16, 0, 12, 0, 5, 0, -6, 0, -8, 0,
]);
/** By the rank of the other side’s nearest pawn on those files: free to advance, then blocked. */
export const STORM = memory.data<i16>([
  -6, 0, 0, 10, -25, 0, -12, 0, -3, 0, 0, 0, 0, 0, 0, 0, -16, -8, -2, 0, 0, 0, 0, 0,
]);

/** By the number of squares that it can go to. */
export const KNIGHT_MOVES = memory.data<i16>([
  -32, -40, -21, -26, -13, -16, -6, -8, 0, 0, 6, 7, 11, 13, 15, 19, 20, 24,
]);
export const BISHOP_MOVES = memory.data<i16>([
  -39, -53, -30, -39, -22, -29, -15, -21, -10, -13, -5, -6, 0, 0, 4, 6, 9, 11, 12, 17, 16, 21, 20, 26, 23, 31,
  26, 35,
]);
export const ROOK_MOVES = memory.data<i16>([
  -23, -53, -17, -39, -13, -29, -9, -21, -6, -13, -3, -6, 0, 0, 3, 6, 5, 11, 7, 17, 9, 21, 11, 26, 13, 31, 15,
  35, 17, 39,
]);
export const QUEEN_MOVES = memory.data<i16>([
  -26, -78, -22, -66, -19, -56, -16, -48, -14, -41, -12, -35, -10, -29, -8, -23, -6, -18, -4, -13, -3, -9, -1,
  -4, 0, 0, 1, 4, 3, 8, 4, 12, 5, 16, 6, 19, 8, 23, 9, 26, 10, 29, 11, 33, 12, 36, 13, 39, 14, 42, 15, 45, 16,
  48, 17, 51,
]);
/** Half open, and open. */
export const OPEN_FILE = memory.data<i16>([12, 6, 28, 6]);
/** For a knight, and a bishop. */
export const OUTPOST = memory.data<i16>([24, 14, 20, 6]);
export const BEHIND_PAWN = memory.data<i16>([6, 4, 6, 2]);
export const BISHOP_PAWNS = memory.data<i16>([-3, -6]);
export const BISHOP_PAIR = memory.data<i16>([25, 55]);

/** For a piece that attacks the squares round the other king, from knight to queen. */
export const BESIEGER = memory.data<i16>([6, 0, 5, 0, 6, 0, 3, 6]);
/** For each such attack, by the number of besiegers. This and the next two: with a queen, then without. */
export const SIEGE = memory.data<i16>([0, 0, 1, 0, 5, 0, 10, 1, 14, 2, 0, 0, 0, 0, 2, 0, 4, 0, 5, 0]);
export const SAFE_CHECK = memory.data<i16>([45, 5, 20, 12, 50, 5, 22, 12, 12, 2, 6, 6, 12, 4, 0, 0]);
export const WEAK_SQUARES = memory.data<i16>([12, 0, 4, 0]);
/** By the victim’s kind. This and the next three: for the side to move, then for the other. */
export const PAWN_THREAT = memory.data<i16>([
  0, 0, 70, 60, 70, 60, 90, 70, 90, 70, 0, 0, 40, 25, 40, 30, 45, 20, 40, 15,
]);
export const MINOR_THREAT = memory.data<i16>([
  5, 10, 20, 20, 25, 25, 60, 40, 60, 40, 3, 8, 14, 16, 18, 20, 35, 15, 30, 10,
]);
export const ROOK_THREAT = memory.data<i16>([
  2, 12, 15, 18, 15, 18, 0, 0, 60, 40, 0, 8, 10, 14, 10, 14, 0, 0, 35, 10,
]);
export const HANGING = memory.data<i16>([
  12, 25, 30, 30, 30, 30, 20, 20, 10, 10, 4, 12, 12, 12, 12, 12, 8, 8, 4, 4,
]);
export const PUSH_THREAT = memory.data<i16>([14, 10]);
