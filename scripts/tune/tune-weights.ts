// This plays one round of games, fits the evaluation to them, and rewrites the chess engine's weights.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Engine } from '../../src/games/chess/engine';
import type { Random } from '../../src/games/game';
import { errorOf, exampleOf, fit } from './fit';
import { playGame } from './self-play';
import type { Plan } from './self-play';

const WEIGHTS_FILE = 'src/games/chess/assembly/weights.ts';
const TABLE = /(\w+)( = memory\.data<i16>\(\[)([^\]]*)/g;
const PLAN: Plan = { nodes: 1200, lopsided: 220, decisive: 800, nextLabelShare: 0.93 };

export function tuneWeights(engine: Engine, random: Random, games = 6000): void {
  const samples = Array.from({ length: games }, () => playGame(engine, PLAN, random)).flat();
  const source = readFileSync(WEIGHTS_FILE, 'utf8');
  const tables = [...source.matchAll(TABLE)].map(([, name, , numbers]) => ({
    address: engine.addressOf(name!),
    numbers: numbers!.match(/-?\d+/g)!.map(Number),
  }));
  const initial = Float64Array.from(tables.flatMap(({ numbers }) => numbers));
  const addresses = tables.flatMap(({ address, numbers }) =>
    Array.from({ length: numbers.length / 2 }, (_, pair) => address + 4 * pair),
  );
  const places = new Map(addresses.map((address, place) => [address, place]));

  const examples = samples.map((sample) => exampleOf(engine, places, initial, sample));
  // Whole games are held back, as the positions of one are much alike.
  const heldBack = examples.splice(-Math.ceil(examples.length / 10));
  const weights = fit(examples, initial);
  const [before, after] = [initial, weights].map((each) => errorOf(heldBack, each).toFixed(5));
  console.log(
    `Fitted ${examples.length} positions. On ${heldBack.length} others the error went from ${before} to ${after}.`,
  );

  const left = Array.from(weights, Math.round);
  const rewrite = (_: string, name: string, opening: string): string =>
    name + opening + left.splice(0, tables.shift()!.numbers.length).join(', ');
  writeFileSync(WEIGHTS_FILE, source.replace(TABLE, rewrite));
}
