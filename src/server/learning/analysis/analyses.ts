import { games } from '../../../games';
import type { GameType } from '../../../games';
import { analyse } from '../../../games/advice';
import { MINUTE } from '../../../protocol/constants';
import type { Analysis } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { isCancellation } from '../../platform/errors';
import type { Limit } from '../../platform/throttle';
import { forgetWhenOver } from '../../platform/workers/pool';
import { adviserFor } from './advice';

const NEW_ANALYSES: Limit = { name: 'analysis', max: 300, windowMs: MINUTE };
/** After this many milliseconds the partial result is sent, and the caller asks again. */
const FIRST_WAIT = 250;
const MOST_CACHED = 1000;
/** A player may have more than one analysis running, so that two tabs do not cancel each other. */
const MOST_PER_PLAYER = 2;

interface Subject {
  gameType: GameType;
  position: unknown;
}

interface RunningAnalysis {
  userId: string;
  key: string;
  partial: Analysis;
  result: Promise<Analysis | void>;
  stop: AbortController;
}

/**
 * Runs analyses and caches the latest finished ones for everyone. When a player has too many running, a new
 * one cancels their oldest.
 */
export class Analyses {
  private readonly finished = new Map<string, Analysis>();
  private readonly underway = new Set<RunningAnalysis>();

  constructor(private readonly core: Core) {}

  async of(userId: string, subject: Subject): Promise<Analysis> {
    const key = JSON.stringify(subject);
    const known = this.finished.get(key);
    if (known) return known;
    const own = (): RunningAnalysis | undefined => this.runningFor(userId).find((work) => work.key === key);
    if (!own()) await this.core.throttle.take([NEW_ANALYSES, userId]);
    const work = own() ?? this.begin(userId, key, subject);
    const pause = this.core.wait(FIRST_WAIT);
    const analysis = await Promise.race([work.result, pause]);
    // A cancelled analysis still waits out the pause, or its caller would ask again at once.
    if (!analysis) await pause;
    return analysis ?? { ...work.partial, isWorking: true };
  }

  private runningFor(userId: string): RunningAnalysis[] {
    return [...this.underway].filter((work) => work.userId === userId);
  }

  private begin(userId: string, key: string, { gameType, position }: Subject): RunningAnalysis {
    const { bots, log } = this.core;
    for (const old of this.runningFor(userId).slice(0, 1 - MOST_PER_PLAYER)) {
      old.stop.abort();
      this.underway.delete(old);
    }
    const stop = new AbortController();
    const adviser = adviserFor(bots, gameType, () => ({ owner: userId, signal: stop.signal }));
    const result = analyse(games[gameType], adviser, position, (sofar) => (work.partial = sofar)).then(
      (analysis) => this.keep(key, analysis),
      (error: unknown) => {
        if (!isCancellation(error)) throw error;
      },
    );
    forgetWhenOver(result, () => this.underway.delete(work));
    // A failure also reaches whoever is waiting on `result`, or they would go on asking.
    result.catch((err: unknown) => log.warn({ err }, 'An analysis was not finished'));
    const work: RunningAnalysis = { userId, key, partial: {}, result, stop };
    this.underway.add(work);
    return work;
  }

  private keep(key: string, analysis: Analysis): Analysis {
    this.finished.set(key, analysis);
    if (this.finished.size > MOST_CACHED) this.finished.delete(this.finished.keys().next().value!);
    return analysis;
  }
}
