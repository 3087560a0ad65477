// Teaches one variant of tawla to its networks by self-play, from random weights, and writes its weights file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Engine, WEIGHT_SCALE, weightsFileOf } from '../../src/games/backgammon/engine';
import type { Assembly } from '../../src/games/backgammon/engine';
import { facts } from '../../src/games/backgammon/facts';
import { backgammon } from '../../src/games/backgammon/rules';
import { boardFor } from '../../src/games/backgammon/steps';
import { compile } from '../game-files';
import { SCHEDULES, STAKES } from './schedule';
import type { Stage } from './schedule';

/** These are what `assembly/training/index.ts` adds to the engine's exports. */
interface Trainer extends Assembly {
  BATCH: { value: number };
  sampleCount: { value: number };
  seed(value: number): void;
  randomiseWeights(): void;
  playGame(start: number, stake: number, triesEveryRoll: boolean): void;
  learn(latest: number, rate: number): number;
}

const GAME = 'src/games/backgammon';
const SEED = 1;
const REPORTS = 10;

function runStage(trainer: Trainer, stage: Stage, stake: number): void {
  const [firstRate, lastRate] = stage.rates;
  let batchesDue = 0;
  let errors: number[] = [];
  for (let game = 1; game <= stage.games; game++) {
    const before = trainer.sampleCount.value;
    trainer.playGame(trainer.board.value, stake, stage.triesEveryRoll);
    batchesDue += (stage.repeats * (trainer.sampleCount.value - before)) / trainer.BATCH.value;
    const rate = firstRate * (lastRate / firstRate) ** (game / stage.games);
    for (; batchesDue >= 1; batchesDue--) errors.push(trainer.learn(stage.latest, rate));

    if (game % Math.ceil(stage.games / REPORTS) !== 0) continue;
    const error = Math.sqrt(errors.reduce((sum, each) => sum + each, 0) / errors.length);
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(`${game} of ${stage.games} games, error ${error.toFixed(4)}, ${seconds} s of processor time`);
    errors = [];
  }
}

function fileOf(weights: Float32Array): Buffer {
  const file = Buffer.alloc(2 * weights.length);
  weights.forEach((weight, at) => file.writeInt16LE(Math.round(weight * WEIGHT_SCALE), 2 * at));
  return file;
}

/** A `share` below 1 shortens the schedule, for trying out a change. */
export async function train(name?: string, share = '1'): Promise<void> {
  const variant = facts.options.variant.find((each) => each === name);
  if (!variant || !(Number(share) > 0))
    throw new Error(`Usage: npm run train -- ${facts.options.variant.join('|')} [SHARE]`);
  const wasm = `dist/training/${variant}.wasm`;
  await compile(`${GAME}/assembly/training/index.ts`, wasm);
  const engine = new Engine<Trainer>(readFileSync(wasm), variant);
  engine.load(boardFor(backgammon.start(Math.random, 0, { variant }), 0));
  engine.assembly.seed(SEED);
  engine.assembly.randomiseWeights();
  for (const stage of SCHEDULES[variant])
    runStage(engine.assembly, { ...stage, games: Math.ceil(stage.games * Number(share)) }, STAKES[variant]);
  mkdirSync(`${GAME}/data`, { recursive: true });
  writeFileSync(`${GAME}/data/${weightsFileOf(variant)}`, fileOf(engine.weights));
}
