// This file runs in each worker thread. It is an entry point of the server's build.
import { hashSync, verifySync } from '@node-rs/argon2';
import type { GameType } from '../../../games';
import type { Level, Options } from '../../../games/game';
import { seededRandom } from '../../../games/random';
import { heaviestMatching } from './matching';
import type { Edges } from './matching';
import { lowerThreadPriority } from './thread-priority';

export type BotQuestion = { gameType: GameType } & (
  | { to: 'choose'; position: unknown; past: readonly unknown[]; level: Level }
  | { to: 'solveMoves'; position: unknown; horizon: number }
  | { to: 'estimate'; position: unknown; isQuick?: boolean }
  | { to: 'deal'; options: Options }
  | { to: 'makePuzzle'; winIn: number }
);

type BotTask = BotQuestion & { seed: number; budgetMs: number };
/** The password is checked if there is a hash to check it `against`, and is hashed otherwise. */
type PasswordTask = { to: 'hash'; password: string; against?: string };
export type Task = BotTask | PasswordTask | { to: 'match'; edges: Edges };

/** Argon2id is the library's default algorithm. */
const HASH_COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

function hash({ password, against }: PasswordTask): string | boolean {
  return against
    ? verifySync(against, password.normalize('NFC'))
    : hashSync(password.normalize('NFC'), HASH_COST);
}

async function think(task: BotTask): Promise<unknown> {
  // The bots are loaded only here, so that a thread that was started for a login does not wait for them.
  const { botFor } = await import('./bot-for');
  const deadline = performance.now() + task.budgetMs;
  const effort = { random: seededRandom(task.seed), outOfTime: () => performance.now() > deadline };
  const bot = botFor(task.gameType);
  if (task.to === 'choose')
    return bot.choose(task.position, { ...effort, level: task.level, past: task.past });
  if (task.to === 'solveMoves' && bot.solveMoves) return bot.solveMoves(task.position, task.horizon, effort);
  if (task.to === 'estimate' && bot.estimate) return bot.estimate(task.position, task.isQuick);
  if (task.to === 'deal' && bot.deal) return bot.deal(task.options, effort.random);
  if (task.to === 'makePuzzle' && bot.makePuzzle) return bot.makePuzzle(task.winIn, effort);
  throw new Error(`The ${task.gameType} bot cannot ${task.to}`);
}

lowerThreadPriority();

export default function work(task: Task): unknown {
  if (task.to === 'match') return heaviestMatching(task.edges);
  return task.to === 'hash' ? hash(task) : think(task);
}
