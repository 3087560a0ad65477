// The search runs in this thread, so that the main one can go on reading commands. The file is an entry of
// the server's build.
import { parentPort, workerData } from 'node:worker_threads';
import { Engine } from '../../../../games/chess/engine';
import type { Analysis, Limits } from '../../../../games/chess/engine';
import { facts } from '../../../../games/chess/facts';
import { readFen } from '../../../../games/chess/fen';
import { bookMove, limitsOf } from '../../../../games/chess/strengths';
import { canMove } from '../../../../games/chess/movement';
import type { ChessPosition } from '../../../../games/chess/rules';
import type { Level } from '../../../../games/game';
import { opponentAt } from '../../../../games/opponents';
import { filesOf } from '../../../platform/workers/game-files';
import type { Go } from './commands';

/** The thread answers each task with lines of text, and then null. */
export type SearchTask = 'wake' | 'forget' | (Go & { position: ChessPosition; level: Level });

/** The main thread sets this flag to 1 when the search must end. */
const stop = workerData as Int32Array;
const engine = new Engine(filesOf('chess'));
const say = (line: string | null): void => parentPort!.postMessage(line);
const least = (a = Infinity, b = Infinity): number => Math.min(a, b);

function bestMove({
  position,
  level,
  depth,
  nodes,
  softLimit,
  hardLimit,
}: Exclude<SearchTask, string>): string {
  if (!canMove(readFen(position.fen))) return '0000';
  const startedAt = performance.now();
  const elapsed = (): number => performance.now() - startedAt;
  const outOfTime = (): boolean => Atomics.load(stop, 0) !== 0 || elapsed() > hardLimit;
  let reported: string | undefined;

  function report({ depth, score, mateIn, nodes, line }: Analysis): void {
    const worth = mateIn === undefined ? `cp ${score}` : `mate ${mateIn}`;
    const speed = `time ${Math.round(elapsed())} nps ${Math.round((1000 * nodes) / elapsed())}`;
    say(`info depth ${depth} score ${worth} nodes ${nodes} ${speed} pv ${line.join(' ')}`);
    reported = line[0];
  }
  function onDepth(analysis: Analysis): boolean {
    report(analysis);
    return elapsed() > softLimit;
  }

  const opponent = opponentAt(facts, level);
  const own: Limits = level === 'expert' ? {} : limitsOf(engine, position, opponent, Math.random);
  const limits = { ...own, depth: least(depth, own.depth), nodes: least(nodes, own.nodes), outOfTime };
  const known = level === 'expert' ? undefined : bookMove(position, opponent, Math.random);
  // A move from the book is searched only for a score to show beside it.
  const analysis = known
    ? { ...engine.analyse(position, { ...limits, depth: 1, handicap: undefined }), line: [known] }
    : engine.analyse(position, { ...limits, onDepth });
  // A depth that was cut short may have changed the move.
  if (analysis.line[0] !== reported) report(analysis);
  return analysis.line[0]!;
}

parentPort!.on('message', (task: SearchTask) => {
  if (task === 'forget') engine.forget();
  if (typeof task === 'object') {
    const move = bestMove(task);
    if (task.isEndless) Atomics.wait(stop, 0, 0);
    say(`bestmove ${move}`);
  }
  say(null);
});
