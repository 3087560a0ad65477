import { MINUTE } from '../../protocol/constants';
import type { Analysis } from '../../protocol/http';
import type { Core } from '../platform/core';
import { isCancellation } from '../platform/errors';
import type { Limit } from '../platform/throttle';
import { analyse } from './advice';
import type { Question } from './advice';

const NEW_ANALYSES: Limit = { name: 'analysis', max: 300, windowMs: MINUTE };
/** What is known by then is sent as it is, and the caller asks again. */
const FIRST_WAIT = 250;
const KEPT = 1000;

interface Work {
  key: string;
  sofar: Analysis;
  result: Promise<Analysis | void>;
  stop: AbortController;
}

/** A player has one analysis under way, which their next replaces. The latest to be finished are kept for everyone. */
export class Analyses {
  private readonly finished = new Map<string, Analysis>();
  private readonly underway = new Map<string, Work>();

  constructor(private readonly core: Core) {}

  async of(userId: string, subject: Omit<Question, 'claim'>): Promise<Analysis> {
    const key = JSON.stringify(subject);
    const known = this.finished.get(key);
    if (known) return known;
    const own = (): Work | undefined =>
      this.underway.get(userId)?.key === key ? this.underway.get(userId) : undefined;
    if (!own()) await this.core.throttle.take([NEW_ANALYSES, userId]);
    const work = own() ?? this.begin(userId, key, subject);
    return (
      (await Promise.race([work.result, this.core.wait(FIRST_WAIT)])) ?? { ...work.sofar, isWorking: true }
    );
  }

  private begin(userId: string, key: string, subject: Omit<Question, 'claim'>): Work {
    const { bots, log } = this.core;
    this.underway.get(userId)?.stop.abort();
    const stop = new AbortController();
    const claim = { owner: userId, signal: stop.signal };
    const result = analyse(bots, { ...subject, claim }, (sofar) => (work.sofar = sofar))
      .then(
        (analysis) => this.keep(key, analysis),
        (err: unknown) => void (isCancellation(err) || log.warn({ err }, 'An analysis was not finished')),
      )
      .finally(() => this.underway.get(userId) === work && this.underway.delete(userId));
    const work: Work = { key, sofar: {}, result, stop };
    this.underway.set(userId, work);
    return work;
  }

  private keep(key: string, analysis: Analysis): Analysis {
    this.finished.set(key, analysis);
    if (this.finished.size > KEPT) this.finished.delete(this.finished.keys().next().value!);
    return analysis;
  }
}
