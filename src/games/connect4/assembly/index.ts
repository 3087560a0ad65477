import { CELLS, count, playableCells, threatsOf } from './board';
import { noteDiscs, W } from './ordering';
import { nodes, search } from './search';
export { forget } from './tables';
export function weights(): usize { return W; }
export function nodeCount(): f64 { return <f64>nodes; }
export function test(mine: u64, filled: u64, target: i32): i32 {
  const ply = count(filled);
  if (threatsOf(mine, filled) & playableCells(filled)) return (CELLS + 1 - ply) >> 1;
  noteDiscs(mine, ply - 1);
  noteDiscs(mine ^ filled, ply);
  return search(mine, filled, threatsOf(mine ^ filled, filled), ply, target);
}
