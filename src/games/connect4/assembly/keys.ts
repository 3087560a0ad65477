// Keys cross to JavaScript with seven bits a column instead of eight, so that they fit in a number.
import { BOARD, BOTTOM } from './board';

export function packKey(key: u64): f64 {
  let packed: u64 = 0;
  for (let col: u64 = 0; col < 7; col++) packed |= ((key >> (col * 8)) & 127) << (col * 7);
  return <f64>packed;
}

export function unpackKey(packed: f64): u64 {
  let key: u64 = 0;
  for (let col: u64 = 0; col < 7; col++) key |= (((<u64>packed) >> (col * 7)) & 127) << (col * 8);
  return key;
}

/** Returns every cell under the bits that mark the columns' heights. */
export function filledOf(key: u64): u64 {
  let filled = (key >> 1) & BOARD;
  filled |= (filled >> 1) & BOARD;
  filled |= (filled >> 2) & BOARD;
  return filled | ((filled >> 4) & (BOTTOM * 0b11));
}
