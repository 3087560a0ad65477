// These searches try every move, so their results are proofs unless they are stopped.
import { make, side, unmake } from './board';
import { visit } from './effort';
import { ENTRY, generate, listAt } from './generate';
import { isInCheck } from './pieces';

export function hasLegalMove(ply: i32): bool {
  const end = generate(listAt(ply), true);
  for (let entry = listAt(ply); entry < end; entry += ENTRY) {
    if (!make(load<i32>(entry))) continue;
    unmake(load<i32>(entry));
    return true;
  }
  return false;
}

/** Tells whether the side to move is mated now, or cannot escape mate within `moves` more enemy moves. */
export function isMatedWithin(moves: i32, ply: i32): bool {
  if (moves === 0) return isInCheck(side) && !hasLegalMove(ply);
  const end = generate(listAt(ply), true);
  let canMove = false;
  for (let entry = listAt(ply); entry < end; entry += ENTRY) {
    if (!make(load<i32>(entry))) continue;
    canMove = true;
    const escapes = !matesWithin(moves, ply + 1);
    unmake(load<i32>(entry));
    if (escapes) return false;
  }
  return canMove || isInCheck(side);
}

export function matesWithin(moves: i32, ply: i32): bool {
  if (!visit()) return false;
  const end = generate(listAt(ply), true);
  for (let entry = listAt(ply); entry < end; entry += ENTRY) {
    if (!make(load<i32>(entry))) continue;
    const mates = isMatedWithin(moves - 1, ply + 1);
    unmake(load<i32>(entry));
    if (mates) return true;
  }
  return false;
}
