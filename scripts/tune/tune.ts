// npm run tune [-- [network] [GAMES]]: improves the chess engine's weights, or its network, by its own games.
import { readFileSync } from 'node:fs';
import { Engine } from '../../src/games/chess/engine';
import { seededRandom } from '../../src/games/random';
import { tuneNetwork } from './tune-network';
import { tuneWeights } from './tune-weights';

export async function tune(words: readonly string[]): Promise<void> {
  const [round, [games]] = words[0] === 'network' ? [tuneNetwork, words.slice(1)] : [tuneWeights, words];
  if (games !== undefined && !/^[1-9]\d*$/.test(games))
    throw new Error('Usage: npm run tune -- [network] [GAMES]');
  const engine = new Engine((name) => readFileSync(`dist/games/chess/${name}`));
  await round(engine, seededRandom(Date.now()), games ? Number(games) : undefined);
}
