import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import connect4Bot from '../src/games/connect4/bot';
import { connect4 } from '../src/games/connect4/rules';
import { duel } from '../src/games/duel';
import { seededRandom } from '../src/games/random';
import { filesOf } from '../src/server/platform/workers/game-files';
import type { Contender } from './contenders';

const bot = connect4Bot(filesOf('connect4'));

/** Whole games between two medium bots, the same for every server. */
export const SCRIPTS = Array.from(
  { length: 211 },
  (_, seed) => duel(connect4, bot, ['fennec', 'fennec'], seededRandom(seed)).moves as number[],
);

export interface Plan {
  games: number;
  /** Across all games. Without it, each move is sent as soon as the last has arrived. */
  movesPerSecond?: number;
  warmUpMs: number;
  measureMs: number;
}

export interface Measurement {
  movesPerSecond: number;
  /** From sending a move to the opponent having it, in ms. */
  latencies: number[];
  serverMicrosPerMove: number;
}

/** Linux counts a process's CPU time in hundredths of a second. */
export function cpuMicros(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10_000;
}

export interface Playable {
  /** Resolves once the opponent has the move. */
  play(column: number, ply: number): Promise<void>;
  close(): void;
}

export async function openPlayable(contender: Contender, pair: number): Promise<Playable> {
  let awaited = { seat: 0, ply: -1, arrive: (): void => undefined };
  const table = await contender.open(
    pair,
    (seat, ply) => seat === awaited.seat && ply === awaited.ply && awaited.arrive(),
  );
  return {
    play: (column, ply) =>
      new Promise((arrive) => {
        awaited = { seat: 1 - (ply % 2), ply: ply + 1, arrive };
        table.move(ply % 2, column, ply);
      }),
    close: () => table.close(),
  };
}

/** Keeps a number of games going, each followed at once by the next. Starting and ending them is part of the load. */
export async function applyLoad(
  contender: Contender,
  { games, movesPerSecond, warmUpMs, measureMs }: Plan,
): Promise<Measurement> {
  const gap = movesPerSecond ? (1000 * games) / movesPerSecond : 0;
  const latencies: number[] = [];
  let phase: 'warming' | 'measuring' | 'over' = 'warming';

  async function playOn(pair: number): Promise<void> {
    let due = performance.now() + (gap * pair) / games;
    for (let round = 0; phase !== 'over'; round++) {
      const table = await openPlayable(contender, pair);
      for (const [ply, column] of SCRIPTS[(pair + 17 * round) % SCRIPTS.length]!.entries()) {
        // The last games are played out at a pace that the rate limit allows, and are not measured.
        if (gap)
          await sleep((phase as string) === 'over' ? 20 : Math.max(0, (due += gap) - performance.now()));
        const sentAt = performance.now();
        await table.play(column, ply);
        if (phase === 'measuring') latencies.push(performance.now() - sentAt);
      }
      table.close();
    }
  }

  const playing = Promise.all(Array.from({ length: games }, (_, pair) => playOn(pair)));
  await sleep(warmUpMs);
  phase = 'measuring';
  const [startedAt, cpuBefore] = [performance.now(), cpuMicros(contender.pid)];
  await sleep(measureMs);
  phase = 'over';
  const measurement = {
    movesPerSecond: (1000 * latencies.length) / (performance.now() - startedAt),
    serverMicrosPerMove: (cpuMicros(contender.pid) - cpuBefore) / latencies.length,
    latencies,
  };
  await playing;
  return measurement;
}
