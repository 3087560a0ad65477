// A bot runs in a worker, on the server or in a browser. These are the questions that a worker can be sent.
import type { Bot, SearchLimits } from './bot';
import type { GameType } from './catalog';
import type { Opponent, Options } from './game';
import { seededRandom } from './random';

export type BotQuestion = { gameType: GameType } & (
  | { to: 'choose'; position: unknown; past: readonly unknown[]; opponent: Opponent }
  | { to: 'solveMoves'; position: unknown; horizon: number }
  | { to: 'estimate'; position: unknown; isQuick?: boolean }
  | { to: 'survey'; positions: readonly unknown[]; nodes: number }
  | { to: 'search'; position: unknown; limits: SearchLimits }
  | { to: 'compare'; position: unknown; move?: unknown; isQuick?: boolean }
  | { to: 'luck'; position: unknown; roll: unknown }
  | { to: 'deal'; options: Options }
  | { to: 'makePuzzle'; winIn: number }
);

export type BotTask = BotQuestion & { seed: number; budgetMs: number };

/** The answer is undefined if the budget was too small, and the question is then asked again. */
export function answerTask(bot: Bot, task: BotTask): unknown {
  const deadline = performance.now() + task.budgetMs;
  const effort = { random: seededRandom(task.seed), outOfTime: () => performance.now() > deadline };
  if (task.to === 'choose')
    return bot.choose(task.position, { ...effort, opponent: task.opponent, past: task.past });
  if (task.to === 'solveMoves' && bot.solveMoves) return bot.solveMoves(task.position, task.horizon, effort);
  if (task.to === 'estimate' && bot.estimate) return bot.estimate(task.position, task.isQuick);
  if (task.to === 'survey' && bot.survey) return bot.survey(task.positions, task.nodes);
  if (task.to === 'search' && bot.search) return bot.search(task.position, task.limits, effort);
  if (task.to === 'compare' && bot.compare) return bot.compare(task.position, task.move, task.isQuick);
  if (task.to === 'luck' && bot.luck) return bot.luck(task.position, task.roll);
  if (task.to === 'deal' && bot.deal) return bot.deal(task.options, effort.random);
  if (task.to === 'makePuzzle' && bot.makePuzzle) return bot.makePuzzle(task.winIn, effort);
  throw new Error(`The ${task.gameType} bot cannot ${task.to}`);
}
