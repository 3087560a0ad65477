// These weights say what each feature of a position is worth, in hundredths of a pawn. They come in pairs:
// the middlegame value, then the endgame value. `npm run tune` fits them to the engine's own games, and
// rewrites the numbers in this file.

/** The order is pawn to king, as in every table that is indexed by kind. */
export const MATERIAL = memory.data<i16>([86, 123, 356, 387, 384, 401, 497, 686, 1127, 1231, 0, 0]);
/** The index is the kind, the rank, and the file counted from the wing of the piece's own king. */
export const PLACES = memory.data<i16>([
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 3, 29, 5, 17, 14, -5, 14, -4, 6, 1, 4, 8, -3, -9, 4, 5,
  -5, 21, -5, -3, 11, 7, 2, -3, 0, -1, -3, 3, -9, -6, -4, -6, 9, -9, 14, 5, 8, 14, -4, 6, -5, 5, -11, -15, 7,
  -10, 6, -2, 17, 6, 24, 3, 15, 7, 6, 10, 2, -8, 2, 1, 6, -6, 22, 12, 20, 32, 41, 8, 31, 12, 17, 11, 15, 10,
  -2, 29, 15, -20, 33, 41, 9, 22, 64, 50, 77, 77, 32, 77, 31, 39, 55, 19, 22, 15, 10, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 0, -50, -39, -14, -37, 1, -35, -5, -14, -3, -10, -19, -25, -10, -26, -46, -41, -2, 7,
  0, -14, -4, -32, 3, -15, 0, -12, -12, -23, -12, -1, -2, 21, -6, -9, 9, -4, 4, -7, 13, 5, 11, 7, -3, -7, 4,
  -13, -12, -17, -1, 4, 5, 4, 12, 26, 14, 25, 12, 28, 12, 23, 10, -16, 9, 9, 34, 1, 11, 30, 15, 23, 12, 32,
  28, 27, 22, 23, 11, 18, 36, 11, -19, -8, 4, 21, 52, 7, 32, 26, 31, 21, 7, -2, 13, 18, -1, 0, -20, -7, 3, 5,
  26, 20, 24, 34, 19, 35, 25, 6, -5, 15, -7, 7, -64, -18, -63, -25, -63, 18, -22, 33, -21, 36, -60, 16, -69,
  -32, -93, -26, 31, 6, -37, 1, -17, -3, -25, 15, -28, 21, -5, 1, -34, -2, 18, -9, -17, -2, 21, -10, 19, 5, 6,
  22, 2, 8, 19, -4, 15, -16, 5, -3, 7, -14, 7, 23, 3, 19, 7, 13, 15, 7, 9, 16, 25, 6, 12, -16, 11, 5, 6, 10,
  10, 16, 27, 20, 11, 23, 13, 23, 3, 10, 20, 9, 12, -7, 26, 13, 30, -8, 17, 29, 26, 25, 31, 0, 15, 20, 27, -4,
  16, 16, -23, 13, 32, -1, 17, 18, 23, 16, 30, -7, -5, 11, 8, 22, -39, -5, -10, 4, 2, 0, -8, -3, 16, 7, -4,
  18, -5, 18, -34, 3, 1, -7, -17, -3, -1, 9, -10, -5, -9, 1, -10, 9, -16, -2, -5, -16, -8, -18, -17, 0, 0,
  -14, 8, -16, 5, -16, 2, -8, -3, -4, -3, -14, -38, 2, 8, 0, 6, 3, -20, 0, -15, 2, 3, 2, -8, 8, -18, 3, -17,
  -2, 7, 7, -4, 4, -9, 4, -16, 15, -14, 12, -5, 7, -27, 6, -28, 22, 0, 24, -30, 29, -17, 17, -14, 18, -27, 24,
  -2, 16, -10, 21, 1, 20, -11, 28, -19, 35, 37, 19, 8, 22, -1, 36, 11, 35, -12, 26, -30, 23, 8, 24, 22, 23,
  28, 16, 32, 8, 15, 17, 11, 24, -2, 20, 36, 2, 24, 30, 50, 21, 33, 15, 34, 13, 44, 19, 21, 22, 40, 7, 3, 19,
  -5, 18, 39, 20, 29, 30, 30, 19, 45, 10, 19, 26, 13, 18, 17, -10, 2, -37, -4, -32, -2, 2, 11, -37, 9, -39, 9,
  -39, 10, -26, -9, -4, 4, -17, 11, -14, -8, 29, 1, 13, 14, -47, -8, -20, 0, -6, -8, -3, 4, 28, -3, 38, 0, 30,
  2, 30, 1, 10, 12, -13, 2, -11, -9, 6, 9, 13, 1, 33, 0, 57, -4, 54, -9, 31, -1, 6, 2, -22, 2, 13, 0, 36, 4,
  28, 25, 39, 15, 37, 4, 25, 7, 22, 20, 9, -15, -5, 10, 7, 15, 30, 9, 35, 25, 37, 4, 19, 24, 6, 19, 1, -4, 10,
  -2, 13, 22, 23, 5, 31, 14, 35, 12, 20, 4, 11, 23, -2, 0, 7, 6, -5, 18, 17, 18, 12, 18, 14, 0, -10, 7, -10,
  -15, -1, 8, -75, 21, -53, -25, -36, -24, -44, -8, -47, -7, -44, 30, -53, 7, -66, 17, -53, 2, -25, -23, -17,
  -34, -18, -29, -20, -21, -17, 8, -31, 17, -46, -33, -24, -8, -19, -5, -8, -18, 0, -42, 2, -19, -7, -24, -18,
  -32, -19, -37, -16, -35, -5, -21, -1, -73, 6, -83, 12, -46, 2, -30, 2, -40, -10, -38, -6, -22, 15, -70, 40,
  -88, 31, -87, 33, -73, 36, -27, 22, -45, 3, -51, 4, -18, 28, -71, 55, -89, 45, -88, 45, -69, 48, -30, 23,
  -53, 2, -60, -49, -29, 33, -66, 42, -86, 48, -85, 38, -67, 30, -32, 17, -56, -33, -65, -80, -34, -4, -68,
  13, -87, 19, -89, 5, -71, -3, -35, -10, -58, -53,
]);
export const TEMPO = memory.data<i16>([18, 10]);

/** The first pair is for a pawn that faces an enemy pawn, and the second for one on an open file. */
export const ISOLATED = memory.data<i16>([-7, -13, -14, -19]);
export const BACKWARD = memory.data<i16>([-6, -5, -14, -7]);
export const DOUBLED = memory.data<i16>([-9, -8]);
/** This table and those that follow are indexed by rank. */
export const ABREAST = memory.data<i16>([0, 0, -3, 2, 2, 5, 8, 6, 21, 23, 64, 62, 64, 89, 0, 0]);
export const SUPPORTED = memory.data<i16>([0, 0, 0, 0, 7, 12, 12, 6, 17, 11, 41, 48, 60, 71, 0, 0]);
export const PASSED = memory.data<i16>([0, 0, -9, 5, 12, 16, -11, 45, 26, 74, 55, 74, 86, 126, 0, 0]);
/** These count once for each step from that king to the square in front of the pawn. */
export const PASSED_OWN_KING = memory.data<i16>([0, 0, -4, 2, 0, -7, 9, -14, -1, -16, -6, -22, 3, -24, 0, 0]);
export const PASSED_THEIR_KING = memory.data<i16>([0, 0, 4, -1, -3, 6, -10, 18, -5, 22, 3, 43, 2, 60, 0, 0]);
export const PASSED_BLOCKED = memory.data<i16>([0, 0, 0, 11, 2, 16, -7, 2, 2, -14, -26, 12, -44, -45, 0, 0]);
export const PASSED_FREE = memory.data<i16>([0, 0, -2, 6, -16, 7, -5, 9, 7, 21, 15, 47, 55, 88, 0, 0]);
/** The first is for a pawn whose whole path is clear, and the second for one whose next square is guarded. */
export const PASSED_CLEAR = memory.data<i16>([0, 0, -14, 25, -16, 6, -31, 20, -1, 23, 7, 40, 25, 35, 0, 0]);
export const PASSED_ESCORTED = memory.data<i16>([0, 0, -4, 7, 6, 11, 8, 9, 23, 12, 33, 37, 52, 79, 0, 0]);
/** A candidate is not yet passed. It has one enemy pawn to get by, and a friendly one to help. */
export const CANDIDATE = memory.data<i16>([0, 0, -2, -4, 2, 4, -1, 15, 7, 20, -6, 27, 0, 0, 0, 0]);
/** Files are counted from the nearer edge. */
export const PASSED_FILE = memory.data<i16>([-4, 6, 1, 17, -5, -1, 3, -9]);
/** These count once for each rank. The first pair is for a friendly rook, and the second for an enemy one. */
export const ROOK_BEHIND = memory.data<i16>([5, 4, -2, -15]);
export const UNSTOPPABLE = memory.data<i16>([0, 247]);
/**
 * The index is the rank of the king's nearest pawn, or 0 for none. The king's own file comes first, then a
 * file beside it.
 */
export const SHIELD = memory.data<i16>([
  -25, 7, 7, -4, -1, -6, -10, -2, -10, 0, -13, 3, 8, -8, 1, -6, -3, -1, -4, 4,
]);
/** The index is the rank of the nearest enemy pawn on those files. Free pawns come first, then blocked ones. */
export const STORM = memory.data<i16>([
  -3, -3, 4, 24, -44, 11, -10, 6, -6, 3, 4, -6, 0, 0, 0, 0, -21, 0, 5, 2, 6, -19, 6, -9,
]);

/** The index is the number of squares that the piece can go to. */
export const KNIGHT_MOVES = memory.data<i16>([
  -40, -51, -23, -47, -8, -1, -1, 25, 9, 34, 14, 46, 19, 49, 23, 58, 33, 51,
]);
export const BISHOP_MOVES = memory.data<i16>([
  -48, -54, -21, -57, -7, -15, 1, -1, 10, 6, 17, 15, 17, 22, 17, 35, 16, 37, 18, 37, 21, 42, 16, 46, 14, 44,
  10, 38,
]);
export const ROOK_MOVES = memory.data<i16>([
  -48, -82, -36, -67, -6, -25, -4, 5, 1, 22, 2, 38, 1, 46, 3, 50, 5, 53, 10, 57, 14, 59, 18, 65, 20, 65, 34,
  61, 31, 65,
]);
export const QUEEN_MOVES = memory.data<i16>([
  -26, -78, -18, -66, -13, -56, 4, -51, -2, -54, 3, -42, 3, -30, 4, -2, 7, -1, 8, 18, 9, 26, 12, 30, 15, 33,
  17, 47, 15, 58, 17, 55, 21, 43, 25, 54, 21, 53, 34, 50, 24, 41, 22, 34, 22, 28, 16, 35, 14, 37, 13, 37, 15,
  44, 15, 46,
]);
/** The first pair is for a half-open file, and the second for an open one. */
export const OPEN_FILE = memory.data<i16>([15, 2, 28, 8]);
/** The first pair is for a knight, and the second for a bishop. */
export const OUTPOST = memory.data<i16>([20, 4, 21, 7]);
export const BEHIND_PAWN = memory.data<i16>([4, 11, 4, 8]);
/**
 * The first pair counts for each friendly pawn on the bishop's colour, and the second for each of those that
 * is blocked.
 */
export const BISHOP_PAWNS = memory.data<i16>([-5, -5, -3, -10]);
export const BISHOP_PAIR = memory.data<i16>([12, 69]);

export const ROOK_PAIR = memory.data<i16>([-15, -11]);
/** This table and the next two run from knight to queen. This one counts for each friendly pawn beyond five. */
export const WITH_PAWNS = memory.data<i16>([1, -1, 1, -2, 0, -6, 0, -9]);
/** These count once for each step from that king. */
export const NEAR_OWN_KING = memory.data<i16>([-1, -2, -2, 1, -2, 2, -5, 18]);
export const NEAR_THEIR_KING = memory.data<i16>([-3, 5, -2, 3, -2, 3, -6, 0]);
export const RESTRICTED = memory.data<i16>([3, 0]);
export const ROOM = memory.data<i16>([1, 4]);

// These add up to an attack on the king.
/**
 * The pairs are for a side with a queen and the move, with a queen alone, and the same two cases without a
 * queen.
 */
export const ATTACK = memory.data<i16>([-21, 22, -49, 30, -165, -6, -192, -9]);
/**
 * These run from knight to queen. The first counts for a piece that attacks the king's zone, and the second
 * for each square that it attacks there.
 */
export const BESIEGER = memory.data<i16>([32, 11, 31, 10, 38, -16, 22, 2]);
export const SIEGE = memory.data<i16>([13, -5, 10, 0, 5, 2, 15, 3]);
export const SAFE_CHECK = memory.data<i16>([69, 9, 48, 28, 88, 15, 41, 45]);
export const COSTLY_CHECK = memory.data<i16>([18, 6]);
export const WEAK_SQUARES = memory.data<i16>([21, 0]);
/** This counts for each square from which a line reaches the king past its pawns. */
export const OPEN_LINES = memory.data<i16>([0, 2]);
/** This counts for each square beside the king that its knights or bishops guard. */
export const DEFENDERS = memory.data<i16>([-15, 0]);
/** The index is the king's rank. Each rank has a pair for a wing and a pair for the centre. */
export const KING_OUT = memory.data<i16>([33, 1, 36, -3, 4, 3, 31, -2, 36, 5, 45, 2, 49, 2, 61, -9]);
/** This table has the same layout as `SHIELD`. */
export const BREACH = memory.data<i16>([
  29, -3, -16, 5, 7, 2, 21, 1, 30, 0, 25, -2, -17, 2, -6, 2, 18, 0, 16, 0,
]);

/**
 * This table and the next three are indexed by the victim's kind, first for the side to move and then for the
 * other.
 */
export const PAWN_THREAT = memory.data<i16>([
  0, 0, 67, 58, 97, 66, 91, 82, 77, 65, 0, 0, 57, 32, 61, 42, 44, 34, 60, 15,
]);
export const MINOR_THREAT = memory.data<i16>([
  1, 14, 12, 47, 24, 12, 78, 74, 66, 40, 3, 18, 16, 44, 29, 19, 44, 32, 48, 19,
]);
export const ROOK_THREAT = memory.data<i16>([
  2, 14, 18, 32, 23, 29, -8, -6, 68, 50, 9, 19, 24, 37, 25, 37, -3, 1, 58, 16,
]);
export const HANGING = memory.data<i16>([
  20, 38, 18, 46, 20, 20, 14, 38, -13, -1, 12, 29, 19, 4, 12, 2, 14, -4, 1, 3,
]);
export const PUSH_THREAT = memory.data<i16>([15, 21]);
export const KING_THREAT = memory.data<i16>([14, 22]);
/** The first pair is for an attack by a knight, and the second for one along a line. */
export const QUEEN_HUNT = memory.data<i16>([7, 2, 20, 4]);
