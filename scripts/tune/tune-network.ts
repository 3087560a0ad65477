// This plays one round of games, trains on them, and replaces the chess engine's network.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Engine } from '../../src/games/chess/engine';
import type { Random } from '../../src/games/game';
import { compile } from '../game-files';
import { WIDTH, errorOf, examplesOf } from './examples';
import { Network } from './network';
import { playGame } from './self-play';
import type { Plan } from './self-play';

const NETWORK_FILE = 'src/games/chess/data/network.bin';
const KERNEL_FILE = 'dist/tune.wasm';
/** A network could learn a game's course by heart, so it needs far more games than the weights, and nearer labels. */
const PLAN: Plan = { nodes: 150, lopsided: 350, decisive: 1000, nextLabelShare: 0.7 };

export async function tuneNetwork(engine: Engine, random: Random, games = 300_000): Promise<void> {
  await compile('scripts/tune/assembly/index.ts', KERNEL_FILE);
  const network = new Network(readFileSync(KERNEL_FILE), random);
  function play(length: number): Int16Array {
    const played = Array.from({ length }, () => examplesOf(engine, playGame(engine, PLAN, random)));
    const bytes = Buffer.concat(played.map(({ buffer }) => new Uint8Array(buffer)));
    return new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  }
  const [examples, heldBack] = [play(games), play(Math.ceil(games / 50))];
  network.learn(examples);
  const [before, after] = [errorOf(heldBack), network.errorOf(heldBack)].map((error) => error.toFixed(5));
  console.log(
    `Learnt ${examples.length / WIDTH} positions. On ${heldBack.length / WIDTH} others the error is ${before} without the network and ${after} with it.`,
  );
  writeFileSync(NETWORK_FILE, network.rounded());
}
