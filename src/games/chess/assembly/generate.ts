// This file lists moves, some of which may leave the king in check. An entry takes 8 bytes: the move, then
// its priority.
import { pawnAttacks } from './attacks';
import { WHITE, bit, first, forward, rankOf, stepOf } from './bits';
import { NO_EN_PASSANT, castling, fromOf, enPassant, side, toOf } from './board';
import { KING, KNIGHT, PAWN, QUEEN, piecesOf, attackersOf, attacksOf, both, own, pieceOn } from './pieces';

export const MAX_PLY = 100;
export const ENTRY: usize = 8;
const LIST_BYTES = 320 * 8;
const LISTS = memory.data((MAX_PLY + 1) * LIST_BYTES, 8);

export function listAt(ply: i32): usize {
  return LISTS + ply * LIST_BYTES;
}

function add(end: usize, move: i32): usize {
  store<i32>(end, move);
  return end + ENTRY;
}

function addPawnMove(end: usize, from: i32, to: i32, weakestPromotion: i32): usize {
  if (to >= 8 && to < 56) return add(end, from | (to << 6));
  for (let kind = QUEEN; kind >= weakestPromotion; kind--) end = add(end, from | (to << 6) | (kind << 12));
  return end;
}

function addPawnMoves(end: usize, withQuiet: bool): usize {
  const pawns = own(side, PAWN);
  const empty = ~both(0);
  const weakest = withQuiet ? KNIGHT : QUEEN;
  const targets = piecesOf(side ^ 1) | (enPassant === NO_EN_PASSANT ? 0 : bit(enPassant));
  for (let takers = pawns & pawnAttacks(side ^ 1, targets); takers; takers &= takers - 1)
    for (let left = pawnAttacks(side, bit(first(takers))) & targets; left; left &= left - 1)
      end = addPawnMove(end, first(takers), first(left), weakest);
  const steps = forward(side, pawns) & empty & (withQuiet ? ~(<u64>0) : rankOf(side, 7));
  for (let left = steps; left; left &= left - 1)
    end = addPawnMove(end, first(left) - stepOf(side), first(left), weakest);
  for (let left = forward(side, steps & rankOf(side, 2)) & empty; left; left &= left - 1)
    end = add(end, (first(left) - 2 * stepOf(side)) | (first(left) << 6));
  return end;
}

function addCastling(end: usize, right: i32, way: i32): usize {
  if (!(castling & (right << (2 * side)))) return end;
  const king = side === WHITE ? 60 : 4;
  const between = way > 0 ? u64(3) << u64(king + 1) : u64(7) << u64(king - 3);
  const filled = both(0);
  if (filled & between || attackersOf(king, side ^ 1, filled) || attackersOf(king + way, side ^ 1, filled))
    return end;
  return add(end, king | ((king + 2 * way) << 6));
}

/** Returns the end of the list. Unless `withQuiet` is set, it lists only captures and promotions to a queen. */
export function generate(list: usize, withQuiet: bool): usize {
  let end = addPawnMoves(list, withQuiet);
  const filled = both(0);
  const targets = withQuiet ? ~piecesOf(side) : piecesOf(side ^ 1);
  for (let kind = KNIGHT; kind <= KING; kind++)
    for (let pieces = own(side, kind); pieces; pieces &= pieces - 1)
      for (let left = attacksOf(kind, first(pieces), filled) & targets; left; left &= left - 1)
        end = add(end, first(pieces) | (first(left) << 6));
  return withQuiet ? addCastling(addCastling(end, 1, 1), 2, -1) : end;
}

/** Tells whether the moving piece itself would give check. */
export function checksDirectly(move: i32): bool {
  const kind = pieceOn(fromOf(move)) & 7;
  const attacks = kind === PAWN ? pawnAttacks(side, bit(toOf(move))) : attacksOf(kind, toOf(move), both(0));
  return (attacks & own(side ^ 1, KING)) !== 0;
}
