// Every question to the bots in this browser passes through here, so that none is answered during a live game.
import type { Adviser } from '../../games/advice';
import type { Comparison, Estimate, Option } from '../../games/bot';
import type { GameType } from '../../games/catalog';
import type { BotQuestion, BotTask } from '../../games/questions';
import { EngineRefusal, isEngineLocked } from '../lib/engine-lock';
import { runInWorker } from './worker-client';

/** A bot may think about a move for this many milliseconds, as it may on an idle server. */
const MOVE_BUDGET = 400;
/** Other work is done in slices, so that the worker soon turns to a newer question. */
const SLICE = 50;

export interface Engine {
  /** It asks again for as long as time runs out. It rejects with an `EngineRefusal`, or with the signal's reason. */
  askBot: (question: BotQuestion, signal?: AbortSignal) => Promise<unknown>;
  /** It resolves to undefined if the time was too short. */
  askOnce: (question: BotQuestion, budgetMs: number, signal?: AbortSignal) => Promise<unknown>;
  adviserFor: (gameType: GameType, signal?: AbortSignal) => Adviser;
}

export function engineOn(run: (task: BotTask) => Promise<unknown>): Engine {
  function checkAllowed(signal?: AbortSignal): void {
    signal?.throwIfAborted();
    if (isEngineLocked()) throw new EngineRefusal('already_in_game');
  }

  async function askOnce(question: BotQuestion, budgetMs: number, signal?: AbortSignal): Promise<unknown> {
    checkAllowed(signal);
    const answer = await run({ ...question, budgetMs, seed: Math.floor(Math.random() * 2 ** 32) });
    // A live game may have begun while the bot was thinking.
    checkAllowed(signal);
    return answer;
  }

  async function askBot(question: BotQuestion, signal?: AbortSignal): Promise<unknown> {
    // The time grows with each try, so that even work which cannot be resumed gets done.
    for (let budget = question.to === 'choose' ? MOVE_BUDGET : SLICE; ; budget += SLICE / 5) {
      const answer = await askOnce(question, budget, signal);
      if (answer !== undefined) return answer;
    }
  }

  const adviserFor = (gameType: GameType, signal?: AbortSignal): Adviser => ({
    solveMoves: (position, horizon) =>
      askBot({ to: 'solveMoves', gameType, position, horizon }, signal) as Promise<Option[]>,
    tryToSolveMoves: (position, horizon) =>
      askOnce({ to: 'solveMoves', gameType, position, horizon }, SLICE, signal) as Promise<
        Option[] | undefined
      >,
    estimate: (position, isQuick) =>
      askBot({ to: 'estimate', gameType, position, isQuick }, signal) as Promise<Estimate>,
    survey: (positions, nodes) =>
      askBot({ to: 'survey', gameType, positions, nodes }, signal) as Promise<Estimate[]>,
    compare: (position, move, isQuick) =>
      askBot({ to: 'compare', gameType, position, move, isQuick }, signal) as Promise<Comparison>,
    luck: (position, roll) => askBot({ to: 'luck', gameType, position, roll }, signal) as Promise<number>,
  });

  return { askBot, askOnce, adviserFor };
}

export const engine = engineOn(runInWorker);
