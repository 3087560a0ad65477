import { sql } from 'kysely';
import { SECOND } from '../../../protocol/constants';
import type { Matches, Timekeeper } from '../../matches';
import type { Core } from '../../platform/core';
import { inBatches } from '../../storage/batches';
import { statement } from '../../storage/statement';
import { Job } from '../../platform/jobs/job';
import { readUncountedResults, readAvailability } from './match-results';
import { TournamentMatches } from './tournament-matches';
import { nextStep, recordResults } from './steps';
import type { GameResult, StepContext } from './steps';
import type { TournamentStore } from './store';
import { isActive, isPlaying, rankedIn } from './tournament';
import type { Change, Tournament } from './tournament';

const readDue = statement((trx, { now }: { now: number }) =>
  trx
    .selectFrom('tournaments')
    .select('id')
    // This is a literal because the partial index cannot be matched against a parameter.
    .where('status', '!=', sql.lit('finished'))
    .where((row) =>
      row.or([row('status', '!=', 'waiting'), row('starts_at', '<=', now), row('ends_at', '<=', now)]),
    ),
);

/**
 * Advances every tournament twice a second: it counts results, pairs rounds and starts matches. It keeps no
 * progress between passes, so any server can take over at any point.
 */
export class TournamentScheduler {
  readonly job: Job;
  private readonly matches: TournamentMatches;
  /**
   * The tournaments with a game that ended on this server and may not be counted yet. Each ending gets a new
   * symbol, so that a pass does not clear one that arrived while it ran.
   */
  private readonly uncounted = new Map<string, symbol>();

  constructor(
    private readonly core: Core,
    matches: Matches,
    private readonly store: TournamentStore,
    private readonly timekeeper: Timekeeper,
  ) {
    this.job = new Job('Directing tournaments', SECOND / 2, core.log, () => this.pass());
    this.matches = new TournamentMatches(core, matches, store);
  }

  noteEnding(id: string): void {
    this.uncounted.set(id, Symbol());
  }

  /**
   * Counts any pending results now, so that a player who has just finished finds their game in the standings.
   */
  async catchUp(id: string): Promise<void> {
    const mark = this.uncounted.get(id);
    if (!mark) return;
    await this.countResults(id, await readUncountedResults(this.core.db));
    this.noteCounted([[id, mark]]);
  }

  /** Runs one pass for one tournament, so that a host's action has taken effect before they get the reply. */
  async advanceNow(id: string): Promise<void> {
    const now = await this.settledNow();
    await this.advance(id, await readUncountedResults(this.core.db), now);
  }

  /**
   * Returns the time after any outage has been refunded. Before the refund, an arena could seem to be over.
   */
  private async settledNow(): Promise<number> {
    if (this.timekeeper.isRecovering) await this.timekeeper.settle();
    return this.core.now();
  }

  private async pass(): Promise<void> {
    const { db } = this.core;
    const marks = [...this.uncounted];
    // The time is taken before the results are read, so that no game that ended in time is left out.
    const now = await this.settledNow();
    const due = await db.run(readDue, { now });
    if (due.length === 0) return this.noteCounted(marks);
    const results = await readUncountedResults(db);
    const failures: unknown[] = [];
    await inBatches(due, ({ id }) => this.advance(id, results, now).catch((error) => failures.push(error)));
    if (failures.length > 0) throw failures[0];
    this.noteCounted(marks);
  }

  private noteCounted(marks: [string, symbol][]): void {
    for (const [id, mark] of marks) if (this.uncounted.get(id) === mark) this.uncounted.delete(id);
  }

  private async countResults(id: string, results: Map<string, GameResult[]>): Promise<void> {
    const own = results.get(id);
    if (own) await this.store.change(id, (tournament) => recordResults(tournament, own));
  }

  private async advance(id: string, results: Map<string, GameResult[]>, now: number): Promise<void> {
    await this.countResults(id, results);
    let tournament: Tournament;
    let step = null as Change | null;
    do {
      tournament = await this.store.change(id, async (current) => {
        step = await nextStep(current, this.stepContextOf(current, now));
        return step;
      });
      if (step?.status === 'finished') await this.matches.releaseUnfinished(tournament);
    } while (step);
    await this.matches.resignRemoved(tournament);
    await this.matches.startPaired(tournament);
  }

  private stepContextOf(tournament: Tournament, now: number): StepContext {
    const { db, workers } = this.core;
    const free = (): string[] =>
      rankedIn(tournament).flatMap((entrant) =>
        isActive(entrant) && !isPlaying(entrant) ? [entrant.id] : [],
      );
    return {
      now,
      readAvailability: () => readAvailability(db.read, free()),
      match: (edges) =>
        workers.run(() => ({ to: 'match', edges }), { owner: tournament.id }) as Promise<number[]>,
    };
  }
}
