import * as z from 'zod/mini';
import { games } from '../../../games';
import { MINUTE } from '../../../protocol/constants';
import type { JudgedMove, ReviewProgress } from '../../../protocol/http';
import { judgedMove } from '../../../protocol/http/games';
import { reviewByEstimate } from '../../../review/survey';
import { parseJson } from '../../storage/json';
import { isCancellation } from '../../platform/errors';
import type { Core } from '../../platform/core';
import { mapInSlices, positionsInSlices } from '../../platform/slices';
import type { Match } from '../../matches';
import type { Requester } from '../../platform/workers/fair-queue';
import { forgetWhenOver } from '../../platform/workers/pool';
import { adviserFor } from '../analysis/advice';
import { reviewBackwards } from './backwards';
import { reviewByEquity } from './equity';

/** Most reviews are ready within this many milliseconds, which spares the caller a second round trip. */
const FIRST_WAIT = 300;

/** A review that nobody has asked about for this long is given up. */
const UNWANTED_AFTER = MINUTE;

/** This is what is known of a review that is not finished. */
interface Unfinished {
  progress: ReviewProgress;
  /** These are the faults that have been found so far, the worst first. Only an estimated review has any. */
  found: JudgedMove[];
  positions: readonly unknown[];
}

interface RunningReview {
  soFar: Unfinished;
  /** These requests are answered as soon as a fault is found. */
  waiting: (() => void)[];
  /** The last user to ask, whose share of the workers the review uses, and when they asked. */
  wanted: { by: string; at: number };
  result: Promise<JudgedMove[]>;
}

/** A review is worked out when it is first asked for, and kept. */
export class Reviews {
  private readonly underway = new Map<string, RunningReview>();

  constructor(private readonly core: Core) {}

  async stored(matchId: string): Promise<JudgedMove[] | undefined> {
    const row = await this.core.db.read
      .selectFrom('reviews')
      .select('moves')
      .where('match_id', '=', matchId)
      .executeTakeFirst();
    return row && mapInSlices(parseJson(z.array(z.unknown()), row.moves), (move) => judgedMove.parse(move));
  }

  /**
   * Returns the review, or its progress. `beforeWork` runs only if a new review is needed, and may refuse it.
   */
  async of(
    match: Match,
    askedBy: string,
    beforeWork?: () => Promise<void>,
  ): Promise<{ moves: JudgedMove[] } | Unfinished> {
    let work = this.underway.get(match.id);
    if (!work) {
      const moves = await this.stored(match.id);
      if (moves) return { moves };
      await beforeWork?.();
      work = this.underway.get(match.id) ?? this.begin(match, askedBy);
    }
    Object.assign(work.wanted, { by: askedBy, at: this.core.now() });
    const { soFar, waiting, result } = work;
    const firstFault = new Promise<void>((resolve) => soFar.found.length === 0 && waiting.push(resolve));
    const moves = await Promise.race([result, this.core.wait(FIRST_WAIT), firstFault]);
    return moves ? { moves } : soFar;
  }

  private begin(match: Match, askedBy: string): RunningReview {
    const wanted = { by: askedBy, at: this.core.now() };
    const soFar: Unfinished = {
      progress: { done: 0, total: match.moves.length },
      found: [],
      positions: [],
    };
    const waiting: RunningReview['waiting'] = [];
    const result = this.workOut(match, soFar, wanted, () => waiting.splice(0).forEach((answer) => answer()));
    forgetWhenOver(result, () => this.underway.delete(match.id));
    result.catch((err: unknown) => {
      if (!isCancellation(err)) this.core.log.warn({ err }, 'A review was not finished');
    });
    const work = { soFar, waiting, wanted, result };
    this.underway.set(match.id, work);
    return work;
  }

  private async workOut(
    match: Match,
    soFar: Unfinished,
    wanted: RunningReview['wanted'],
    onFound: () => void,
  ): Promise<JudgedMove[]> {
    const { gameType } = match;
    const { progress } = soFar;
    const { bots, db, now } = this.core;
    const requester = (): Requester => ({
      owner: wanted.by,
      signal: now() - wanted.at > UNWANTED_AFTER ? AbortSignal.abort() : undefined,
    });
    const game = games[gameType];
    const adviser = adviserFor(bots, gameType, requester);
    soFar.positions = await positionsInSlices(game, match);
    const line = { positions: soFar.positions, moves: match.moves };
    function review(): Promise<JudgedMove[]> {
      if (game.review === 'exact') return reviewBackwards(adviser, line, () => progress.done++);
      if (game.review === 'equity') return reviewByEquity(game, adviser, line, () => progress.done++);
      return reviewByEstimate(game, adviser, line, ({ share, faults }) => {
        progress.done = Math.floor(share * progress.total);
        soFar.found = faults;
        if (faults.length > 0) onFound();
      });
    }
    const moves = await review();
    await db.transaction(({ sql }) =>
      sql
        .insertInto('reviews')
        .values({ match_id: match.id, moves: JSON.stringify(moves) })
        .onConflict((conflict) => conflict.column('match_id').doUpdateSet({ moves: JSON.stringify(moves) }))
        .execute(),
    );
    return moves;
  }
}
