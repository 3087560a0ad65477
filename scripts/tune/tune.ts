// `npm run tune -- [network] [GAMES]` improves the chess engine's evaluation from its own games.
import { readFileSync } from 'node:fs';
import { Engine } from '../../src/games/chess/engine';
import { seededRandom } from '../../src/games/random';
import { tuneNetwork } from './tune-network';
import { tuneWeights } from './tune-weights';

export async function tune(words: string[]): Promise<void> {
  const engine = new Engine((name) => readFileSync(`dist/games/chess/${name}`));
  const random = seededRandom(Date.now());
  const games = Number(words.at(-1)) || undefined;
  if (words[0] === 'network') await tuneNetwork(engine, random, games);
  else tuneWeights(engine, random, games);
}
