// npm run puzzles [-- GAME [GAMES]]. Each of the games that are played has its own seed, so a pool can be made again.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PoolEntry } from '../../src/server/learning/puzzles/pool-entry';
import { root } from '../source-hash.js';
import { chessFinder } from './chess';
import { connect4Finder } from './connect4';

export type Found = Omit<PoolEntry, 'key'>;

const POOLS: Record<string, { games: number; finder: () => (seed: number) => Found[] }> = {
  connect4: { games: 40_000, finder: connect4Finder },
  chess: { games: 2744, finder: chessFinder },
};

/** The key depends only on the position, so a puzzle that is found again keeps its rating and stays seen. */
const keyOf = ({ from, opening }: Found): string =>
  createHash('sha256')
    .update(JSON.stringify([from, opening]))
    .digest('hex')
    .slice(0, 8);

export function writePool(gameType: string, found: Found[]): void {
  const entries = new Map(found.map((each) => [keyOf(each), each]));
  const lines = [...entries].map(([key, each]) => `${JSON.stringify({ key, ...each })}\n`);
  writeFileSync(join(root, `src/server/learning/puzzles/pools/${gameType}.jsonl`), lines.join(''));
  console.log(`${gameType}: ${entries.size} puzzles`);
}

export function makePools([only, games]: string[]): void {
  if (only && !POOLS[only]) throw new Error(`Choose from: ${Object.keys(POOLS).join(', ')}.`);
  if (games && !/^[1-9]\d*$/.test(games)) throw new Error('The number of games must be a whole number.');
  for (const [gameType, pool] of Object.entries(POOLS)) {
    if (only && only !== gameType) continue;
    const seeds = Array.from({ length: Number(games ?? pool.games) }, (_, index) => index + 1);
    writePool(gameType, seeds.flatMap(pool.finder()));
  }
}
