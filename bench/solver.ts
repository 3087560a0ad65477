// The solver on Pascal Pons's public sets, each a file of `moves score` lines in the folder given.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Book, OPENINGS_FILE, SHORTCUTS_FILE } from '../src/games/connect4/book';
import { keyOf } from '../src/games/connect4/keys';
import { connect4 } from '../src/games/connect4/rules';
import { Solver } from '../src/games/connect4/solver';
import { replay } from '../src/games/moves';
import { filesOf } from '../src/server/platform/workers/game-files';
import { median, round } from './statistics';

const CHECKED = {
  Test_L3_R1: 1000,
  Test_L2_R1: 1000,
  Test_L2_R2: 1000,
  Test_L1_R1: 1000,
  Test_L1_R2: 1000,
  Test_L1_R3: 50,
};
/** Pons's own solver, in C++, on the first `count` of a set: the means for a position. */
const BASELINE = [
  { set: 'Test_L2_R2', count: 300, clearsTable: false, ms: 7.8, nodes: 44_000 },
  { set: 'Test_L1_R2', count: 25, clearsTable: true, ms: 128, nodes: 819_000 },
  { set: 'Test_L1_R3', count: 3, clearsTable: true, ms: 3925, nodes: 26_000_000 },
];
const RUNS = 5;

interface Case {
  key: number;
  score: number;
}

const read = filesOf('connect4');

function readSet(folder: string, name: string): Case[] {
  const lines = readFileSync(join(folder, name), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const [moves = '', score] = line.trim().split(' ');
    const columns = [...moves].map((digit) => Number(digit) - 1);
    return { key: keyOf(replay(connect4, connect4.start(Math.random), columns)), score: Number(score) };
  });
}

function solveAll(
  solver: Solver,
  cases: Case[],
  clearsTable: boolean,
): { wrong: number; ms: number; nodes: number } {
  const sum = { wrong: 0, ms: 0, nodes: 0 };
  solver.forget();
  for (const { key, score } of cases) {
    if (clearsTable) solver.forget();
    const [began, nodes] = [performance.now(), solver.nodes];
    sum.wrong += Number(solver.score(key) !== score);
    sum.ms += performance.now() - began;
    sum.nodes += solver.nodes - nodes;
  }
  if (sum.wrong > 0) process.exitCode = 1;
  return { wrong: sum.wrong, ms: sum.ms / cases.length, nodes: Math.round(sum.nodes / cases.length) };
}

export default function solverBenchmark(path?: string): void {
  // npm runs scripts in the package's folder, and says where it was called from.
  const folder = resolve(process.env.INIT_CWD ?? '', path ?? '');
  const missing = Object.keys(CHECKED).find((name) => !existsSync(join(folder, name)));
  if (missing)
    throw new Error(`${folder} has no ${missing}. Give the folder of sets: npm run bench -- solver=FOLDER`);
  const solver = new Solver(read('assembly.wasm'));

  const exactness = Object.entries(CHECKED).map(([set, count]) => {
    const { wrong, ms, nodes } = solveAll(solver, readSet(folder, set).slice(0, count), false);
    return { set, positions: count, wrong, 'mean ms': round(ms, 3), 'mean nodes': nodes };
  });
  console.table(exactness);

  const cases = Object.keys(CHECKED).flatMap((set) => readSet(folder, set));
  for (const name of [OPENINGS_FILE, SHORTCUTS_FILE]) {
    const book = new Book(read(name));
    const covered = cases.filter(({ key }) => book.get(key));
    const wrong = covered.filter(
      ({ key, score }) => Math.sign(score) < book.get(key)![0] || Math.sign(score) > book.get(key)![1],
    );
    console.log(
      `${name}: ${book.size} positions, ${covered.length} of them in the sets, ${wrong.length} wrong`,
    );
    if (wrong.length > 0) process.exitCode = 1;
  }

  const speed = BASELINE.map(({ set, count, clearsTable, ...pons }) => {
    const runs = Array.from({ length: RUNS }, () =>
      solveAll(solver, readSet(folder, set).slice(0, count), clearsTable),
    );
    const [ms, nodes] = [median(runs.map((run) => run.ms)), runs[0]!.nodes];
    return {
      set,
      first: count,
      ms: round(ms, 2),
      'of Pons’s time': round(ms / pons.ms, 2),
      nodes,
      'of his nodes': round(nodes / pons.nodes, 2),
    };
  });
  console.table(speed);
}
