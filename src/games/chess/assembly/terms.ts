// A term is two scores in one integer, so that they add together: the middlegame's low, and the endgame's high.
import { WHITE } from './bits';
import { counted } from './host';

export let isExplaining = false;

export function setExplaining(value: bool): void {
  isExplaining = value;
}

function weighed(weight: usize, times: i32): i32 {
  return (<i32>load<i16>(weight) + ((<i32>load<i16>(weight, 2)) << 16)) * times;
}

/** Returns one of a table's weights, multiplied by `times`. */
export function term(side: i32, table: usize, index: i32, times: i32): i32 {
  if (isExplaining) counted(table + index * 4, side === WHITE ? times : -times, 0);
  return weighed(table + index * 4, times);
}

/** This works like `term`, but counts toward the side's attack on the enemy king, which has its own sum. */
export function attackTerm(side: i32, table: usize, index: i32, times: i32): i32 {
  if (isExplaining) counted(table + index * 4, times, side + 1);
  return weighed(table + index * 4, times);
}

export function middlegameOf(terms: i32): i32 {
  return <i16>terms;
}

export function endgameOf(terms: i32): i32 {
  return (terms + 0x8000) >> 16;
}
