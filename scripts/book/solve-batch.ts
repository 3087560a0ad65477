import { readFileSync } from 'node:fs';
import { Solver } from '../../src/games/connect4/solver.ts';
import type { Sign } from '../../src/games/connect4/solver.ts';

/** A result that takes this many nodes, about 15 ms, is kept so that nobody has to wait for it again. */
const SLOW_NODES = 200_000;

export interface Solved {
  /** A batch is identified by its first key. */
  first: number;
  signs: Sign[];
  slow: [key: number, worst: Sign, best: Sign, nodes: number][];
}

const solver = new Solver(readFileSync('dist/games/connect4/assembly.wasm'));

export default function solveBatch(keys: number[]): Solved {
  const slow: Solved['slow'] = [];
  solver.report(SLOW_NODES, (key, least, most, nodes) =>
    slow.push([key, Math.sign(least) as Sign, Math.sign(most) as Sign, nodes]),
  );
  // The table is emptied first. Otherwise a position that an earlier batch made quick would not count as
  // slow.
  solver.forget();
  return { first: keys[0]!, signs: keys.map((key) => solver.sign(key)), slow };
}
