import { MINUTE } from '../../../protocol/constants';
import type { Analysis } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { isCancellation } from '../../platform/errors';
import type { Limit } from '../../platform/throttle';
import { forgetWhenOver } from '../../platform/workers/pool';
import { analyse } from './advice';
import type { Question } from './advice';

const NEW_ANALYSES: Limit = { name: 'analysis', max: 300, windowMs: MINUTE };
/** What is known by then is sent as it is, and the caller asks again. */
const FIRST_WAIT = 250;
const KEPT = 1000;
/** More than one, so that two tabs do not cancel each other. */
const AT_ONCE = 2;

interface Work {
  userId: string;
  key: string;
  sofar: Analysis;
  result: Promise<Analysis | void>;
  stop: AbortController;
}

/** A player's new analysis replaces their oldest. The latest to be finished are kept for everyone. */
export class Analyses {
  private readonly finished = new Map<string, Analysis>();
  private readonly underway = new Set<Work>();

  constructor(private readonly core: Core) {}

  async of(userId: string, subject: Omit<Question, 'requester'>): Promise<Analysis> {
    const key = JSON.stringify(subject);
    const known = this.finished.get(key);
    if (known) return known;
    const own = (): Work | undefined => this.workOf(userId).find((work) => work.key === key);
    if (!own()) await this.core.throttle.take([NEW_ANALYSES, userId]);
    const work = own() ?? this.begin(userId, key, subject);
    const pause = this.core.wait(FIRST_WAIT);
    const analysis = await Promise.race([work.result, pause]);
    // One that was cancelled waits too, or its caller would ask again at once.
    if (!analysis) await pause;
    return analysis ?? { ...work.sofar, isWorking: true };
  }

  private workOf(userId: string): Work[] {
    return [...this.underway].filter((work) => work.userId === userId);
  }

  private begin(userId: string, key: string, subject: Omit<Question, 'requester'>): Work {
    const { bots, log } = this.core;
    for (const old of this.workOf(userId).slice(0, 1 - AT_ONCE)) {
      old.stop.abort();
      this.underway.delete(old);
    }
    const stop = new AbortController();
    const requester = { owner: userId, signal: stop.signal };
    const result = analyse(bots, { ...subject, requester }, (sofar) => (work.sofar = sofar)).then(
      (analysis) => this.keep(key, analysis),
      (error: unknown) => {
        if (!isCancellation(error)) throw error;
      },
    );
    forgetWhenOver(result, () => this.underway.delete(work));
    // Whoever is waiting hears of a failure too, or they would go on asking.
    result.catch((err: unknown) => log.warn({ err }, 'An analysis was not finished'));
    const work: Work = { userId, key, sofar: {}, result, stop };
    this.underway.add(work);
    return work;
  }

  private keep(key: string, analysis: Analysis): Analysis {
    this.finished.set(key, analysis);
    if (this.finished.size > KEPT) this.finished.delete(this.finished.keys().next().value!);
    return analysis;
  }
}
