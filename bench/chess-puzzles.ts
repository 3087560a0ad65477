// Stockfish judges whether the pool's chess puzzles have one solution. It has no part in making or choosing them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Puzzle } from '../src/games/bot';
import { chess } from '../src/games/chess/rules';
import type { ChessPosition } from '../src/games/chess/rules';
import { matingMoves } from '../src/games/chess/tactics';
import { positionsOf } from '../src/games/moves';
import { puzzleOf } from '../src/server/learning/puzzles/pool-entry';
import type { PoolEntry } from '../src/server/learning/puzzles/pool-entry';
import { startUci } from './chess/uci-client';

const POOL = 'src/server/learning/puzzles/pools/chess.jsonl';
const PUZZLES = 500;
const NODES = 100_000;
/** A second best move is clearly not winning if it scores less than this, in hundredths of a pawn. */
const WINNING = 200;
const STRICTER = 150;

interface Judgment {
  move: string;
  lead: number;
}

/** The argument names a file in which to keep Stockfish's judgments, so that a second run costs nothing. */
export default async function judgePuzzles(cacheFile?: string): Promise<void> {
  const isCached = cacheFile !== undefined && existsSync(cacheFile);
  const cache = (isCached ? JSON.parse(readFileSync(cacheFile, 'utf8')) : {}) as Record<string, Judgment>;
  const stockfish = startUci('stockfish');

  async function judge({ fen }: ChessPosition, among?: string[]): Promise<Judgment> {
    const go = `go nodes ${NODES}${among ? ` searchmoves ${among.join(' ')}` : ''}`;
    const key = `${fen} ${go}`;
    if (!cache[key]) {
      const reply = await stockfish.ask(['ucinewgame', `position fen ${fen}`, go], 'bestmove');
      cache[key] = { move: reply.split(' ')[1]!, lead: stockfish.lead };
    }
    return cache[key];
  }

  const entries = readFileSync(POOL, 'utf8')
    .trim()
    .split('\n')
    .slice(0, PUZZLES)
    .map((line) => JSON.parse(line) as PoolEntry);
  const verdicts: { isOurs: boolean; best: number; second: number }[] = [];
  for (const entry of entries) {
    const { start, line } = puzzleOf('chess', entry) as Puzzle<ChessPosition, string>;
    const verdict = { isOurs: true, best: Infinity, second: -Infinity };
    for (const [ply, position] of positionsOf(chess, start, line).entries()) {
      if (ply % 2 === 1) continue;
      const accepted = [line[ply]!, ...matingMoves(position)];
      const others = chess.legalMoves(position).filter((move) => !accepted.includes(move));
      const best = await judge(position);
      verdict.isOurs &&= accepted.includes(best.move);
      verdict.best = Math.min(verdict.best, best.lead);
      if (others.length > 0) verdict.second = Math.max(verdict.second, (await judge(position, others)).lead);
    }
    verdicts.push(verdict);
    if (!verdict.isOurs || verdict.second >= WINNING)
      console.log(`Disputed: ${start.fen}, ${line.join(' ')}`, verdict);
    if (cacheFile) writeFileSync(cacheFile, JSON.stringify(cache));
  }
  stockfish.quit();

  function report(what: string, passes: (verdict: (typeof verdicts)[number]) => boolean): void {
    const count = verdicts.filter(passes).length;
    console.log(`${what}: ${count} of ${verdicts.length}, ${((100 * count) / verdicts.length).toFixed(1)}%`);
  }
  report('One solution', ({ isOurs, second }) => isOurs && second < WINNING);
  report('Its best move is ours', ({ isOurs }) => isOurs);
  report(`One solution, with the limit at ${STRICTER}`, ({ isOurs, second }) => isOurs && second < STRICTER);
  report(`The solution scores ${WINNING} or more`, ({ best }) => best >= WINNING);
}
