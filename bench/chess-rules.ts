// The import, the rules and the engine's moves against public data: a folder with `perft/*.epd` and `pgn/**/*.pgn`.
import { Engine } from '../src/games/chess/engine';
import { START, readFen } from '../src/games/chess/fen';
import type { Board } from '../src/games/chess/fen';
import { boardAfter, movesOf } from '../src/games/chess/movement';
import { chess } from '../src/games/chess/rules';
import { setUp } from '../src/games/chess/set-up';
import { findLegalMove } from '../src/games/moves';
import { filesOf } from '../src/server/platform/workers/game-files';
import { filesIn, linesIn } from './chess/data';
import { compareImports, timeWorstImports } from './chess/imports';
import { extractGames } from './chess/yardsticks';
import { median, round } from './statistics';

/** The rules are asked for every count up to this size. */
const PRACTICAL = 5_000_000;

function perft(board: Board, depth: number): number {
  const moves = movesOf(board);
  return depth === 1
    ? moves.length
    : moves.reduce((sum, move) => sum + perft(boardAfter(board, move), depth - 1), 0);
}

function countMoves(folder?: string): void {
  const engine = new Engine(filesOf('chess'));
  const tally = () => ({ positions: 0, counts: 0, wrong: 0, leaves: 0 });
  const rows = { engine: tally(), rules: tally() };
  for (const line of linesIn(folder, 'perft')) {
    const position = setUp(line.split(';')[0]!)!;
    const stated = [...line.matchAll(/D(\d+) (\d+)/g)].map(
      ([, depth, ways]) => [Number(depth), Number(ways)] as const,
    );
    const check = (who: keyof typeof rows, found: number, ways: number): void => {
      rows[who].counts++;
      rows[who].leaves += ways;
      if (found !== ways) console.log(`  ${who}: ${found}, not ${ways}, in ${line}`, ++rows[who].wrong);
    };
    for (const [depth, ways] of stated) check('engine', engine.perft(position, depth), ways);
    const practical = stated.filter(([, ways]) => ways <= PRACTICAL);
    for (const [depth, ways] of practical) check('rules', perft(readFen(position.fen), depth), ways);
    // With no count that small stated, the engine has just shown that its own can be trusted.
    if (practical.length === 0) check('rules', perft(readFen(position.fen), 3), engine.perft(position, 3));
    rows.engine.positions++;
    rows.rules.positions++;
  }
  console.table(rows);
}

function replayGames(folder?: string): void {
  const endings: Record<string, number> = {};
  const costs: number[][] = [];
  for (const { tags, moves } of filesIn(folder, 'pgn', '.pgn').flatMap(extractGames)) {
    let [position, ending] = [setUp(tags.FEN ?? START)!, 'to its last move'];
    for (const [ply, wanted] of moves.entries()) {
      const startedAt = performance.now();
      const move = findLegalMove(chess, position, wanted);
      if (!move) {
        ending = chess.outcome(position)?.detail ?? `REFUSED ${wanted} in ${position.fen}`;
        break;
      }
      chess.outcome((position = chess.play(position, move)));
      (costs[Math.min(3, Math.floor(ply / 50))] ??= []).push(performance.now() - startedAt);
    }
    endings[ending] = (endings[ending] ?? 0) + 1;
  }
  console.table(endings);
  console.table(costs.map((each, at) => ({ 'from ply': 50 * at, 'µs a move': round(1000 * median(each)) })));
}

export default async function chessRules(folder?: string): Promise<void> {
  await compareImports(folder);
  await timeWorstImports(folder);
  replayGames(folder);
  countMoves(folder);
}
