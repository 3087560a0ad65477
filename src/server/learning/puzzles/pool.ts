// Each game has a pool of puzzles that ships with the site. Two thirds of it are rated. The rest serve the runs and
// the offline packs, which give answers away.
import type { GameType } from '../../../games';
import type { PoolEntry } from './pool-entry';

export interface Pool {
  rated: PoolEntry[];
  /** These are in order of difficulty. */
  unrated: PoolEntry[];
  byKey: Map<string, PoolEntry>;
}

const files = import.meta.glob<string>('./pools/*.jsonl', { eager: true, query: '?raw', import: 'default' });
const pools: Partial<Record<GameType, Pool>> = {};

const isRated = ({ key }: PoolEntry): boolean => parseInt(key, 16) % 3 > 0;

function readPool(gameType: GameType): Pool {
  const lines = files[`./pools/${gameType}.jsonl`]?.match(/.+/g) ?? [];
  const entries = lines.map((line) => JSON.parse(line) as PoolEntry);
  return {
    rated: entries.filter(isRated),
    unrated: entries.filter((entry) => !isRated(entry)).sort((a, b) => a.rating - b.rating),
    byKey: new Map(entries.map((entry) => [entry.key, entry])),
  };
}

export const poolOf = (gameType: GameType): Pool => (pools[gameType] ??= readPool(gameType));
