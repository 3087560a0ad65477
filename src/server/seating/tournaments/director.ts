import { sql } from 'kysely';
import { SECOND } from '../../../protocol/constants';
import type { Matches, Timekeeper } from '../../matches';
import type { Core } from '../../platform/core';
import { inBatches } from '../../storage/batches';
import { statement } from '../../storage/statement';
import { Job } from '../../platform/jobs/job';
import { readReports, readWhereabouts } from './reports';
import { Seating } from './seating';
import { nextStep, record } from './steps';
import type { Report, Surroundings } from './steps';
import type { TournamentStore } from './store';
import { isActive, isPlaying, rankedIn } from './tournament';
import type { Change, Tournament } from './tournament';

const readDue = statement((trx, { now }: { now: number }) =>
  trx
    .selectFrom('tournaments')
    .select('id')
    // A literal, because the partial index cannot be matched against a parameter.
    .where('status', '!=', sql.lit('finished'))
    .where((row) =>
      row.or([row('status', '!=', 'waiting'), row('starts_at', '<=', now), row('ends_at', '<=', now)]),
    ),
);

/** Moves every tournament on. It keeps nothing between passes, so any server can take over at any point. */
export class Director {
  readonly job: Job;
  private readonly seating: Seating;
  /** Those with a game that has ended on this server and may not have been counted. Each ending has its own mark. */
  private readonly behind = new Map<string, symbol>();

  constructor(
    private readonly core: Core,
    matches: Matches,
    private readonly store: TournamentStore,
    private readonly timekeeper: Timekeeper,
  ) {
    this.job = new Job('Directing tournaments', SECOND / 2, core.log, () => this.pass());
    this.seating = new Seating(core, matches, store);
  }

  noteEnding(id: string): void {
    this.behind.set(id, Symbol());
  }

  /** So that whoever has just finished a game finds it in the standings. */
  async catchUp(id: string): Promise<void> {
    const mark = this.behind.get(id);
    if (!mark) return;
    await this.count(id, await readReports(this.core.db));
    this.noteCounted([[id, mark]]);
  }

  /** One pass for one tournament, so that what its host has asked for is done before they are answered. */
  async direct(id: string): Promise<void> {
    const now = await this.settledNow();
    await this.advance(id, await readReports(this.core.db), now);
  }

  /** The present, once any outage has been given back. Before that, an arena's time could seem to be up. */
  private async settledNow(): Promise<number> {
    if (this.timekeeper.isRecovering) await this.timekeeper.settle();
    return this.core.now();
  }

  private async pass(): Promise<void> {
    const { db } = this.core;
    const marks = [...this.behind];
    // Taken first, so that a tournament cannot end without a game that was over in time.
    const now = await this.settledNow();
    const due = await db.run(readDue, { now });
    if (due.length === 0) return this.noteCounted(marks);
    const reports = await readReports(db);
    const failures: unknown[] = [];
    await inBatches(due, ({ id }) => this.advance(id, reports, now).catch((error) => failures.push(error)));
    if (failures.length > 0) throw failures[0];
    this.noteCounted(marks);
  }

  private noteCounted(marks: [string, symbol][]): void {
    for (const [id, mark] of marks) if (this.behind.get(id) === mark) this.behind.delete(id);
  }

  private async count(id: string, reports: Map<string, Report[]>): Promise<void> {
    const own = reports.get(id);
    if (own) await this.store.change(id, (tournament) => record(tournament, own));
  }

  private async advance(id: string, reports: Map<string, Report[]>, now: number): Promise<void> {
    await this.count(id, reports);
    let tournament: Tournament;
    let step = null as Change | null;
    do {
      tournament = await this.store.change(
        id,
        async (current) => (step = await nextStep(current, this.surroundingsOf(current, now))),
      );
      if (step?.status === 'finished') await this.seating.releaseUnfinished(tournament);
    } while (step);
    await this.seating.unseatRemoved(tournament);
    await this.seating.seatPaired(tournament);
  }

  private surroundingsOf(tournament: Tournament, now: number): Surroundings {
    const { db, workers } = this.core;
    const free = (): string[] =>
      rankedIn(tournament).flatMap((entrant) =>
        isActive(entrant) && !isPlaying(entrant) ? [entrant.id] : [],
      );
    return {
      now,
      look: () => readWhereabouts(db.read, free()),
      match: (edges) =>
        workers.run(() => ({ to: 'match', edges }), { owner: tournament.id }) as Promise<number[]>,
    };
  }
}
