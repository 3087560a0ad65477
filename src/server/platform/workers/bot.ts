import type { GameType } from '../../../games';
import type { Level } from '../../../games/game';
import { seededRandom } from '../../../games/random';
import { botFor } from './bots';
import { yieldToMoves } from './yield-to-moves';

export type Question = { gameType: GameType } & (
  | { to: 'choose'; position: unknown; past: readonly unknown[]; level: Level }
  | { to: 'judge'; position: unknown }
  | { to: 'compose'; winIn: number }
);

export type BotTask = Question & { seed: number; budgetMs: number };

yieldToMoves();

export default function answer(task: BotTask): unknown {
  const deadline = performance.now() + task.budgetMs;
  const effort = { random: seededRandom(task.seed), outOfTime: () => performance.now() > deadline };
  const bot = botFor(task.gameType);
  if (task.to === 'choose')
    return bot.choose(task.position, { ...effort, level: task.level, past: task.past });
  if (task.to === 'judge' && bot.judge) return bot.judge(task.position, effort);
  if (task.to === 'compose' && bot.compose) return bot.compose(task.winIn, effort);
  throw new Error(`The ${task.gameType} bot cannot ${task.to}`);
}
