// A term is two scores in one integer, so that they add together: the middlegame's low, and the endgame's high.
import { WHITE } from './bits';
import { counted } from './host';

export let isExplaining = false;

export function setExplaining(value: bool): void {
  isExplaining = value;
}

/** What a side earns from one of a table's weights, taken so many times. */
export function term(side: i32, table: usize, index: i32, times: i32): i32 {
  const weight = table + index * 4;
  if (isExplaining) counted(weight, side === WHITE ? times : -times);
  return (<i32>load<i16>(weight) + ((<i32>load<i16>(weight, 2)) << 16)) * times;
}

export function middlegameOf(terms: i32): i32 {
  return <i16>terms;
}

export function endgameOf(terms: i32): i32 {
  return (terms + 0x8000) >> 16;
}
