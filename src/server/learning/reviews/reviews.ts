import * as z from 'zod/mini';
import { games } from '../../../games';
import { positionsOf } from '../../../games/moves';
import { MINUTE } from '../../../protocol/constants';
import type { JudgedMove, ReviewProgress } from '../../../protocol/http';
import { judgedMove } from '../../../protocol/http/games';
import { parseJson } from '../../storage/json';
import { isCancellation } from '../../platform/errors';
import type { Core } from '../../platform/core';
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

interface RunningReview {
  progress: ReviewProgress;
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
    return row && parseJson(z.array(judgedMove), row.moves);
  }

  /**
   * Returns the review, or its progress. `beforeWork` runs only if a new review is needed, and may refuse it.
   */
  async of(
    match: Match,
    askedBy: string,
    beforeWork?: () => Promise<void>,
  ): Promise<{ moves: JudgedMove[] } | { progress: ReviewProgress }> {
    let work = this.underway.get(match.id);
    if (!work) {
      const moves = await this.stored(match.id);
      if (moves) return { moves };
      await beforeWork?.();
      work = this.underway.get(match.id) ?? this.begin(match, askedBy);
    }
    Object.assign(work.wanted, { by: askedBy, at: this.core.now() });
    const moves = await Promise.race([work.result, this.core.wait(FIRST_WAIT)]);
    return moves ? { moves } : { progress: work.progress };
  }

  private begin(match: Match, askedBy: string): RunningReview {
    const wanted = { by: askedBy, at: this.core.now() };
    const progress = { done: 0, total: match.moves.length };
    const result = this.workOut(match, progress, wanted);
    forgetWhenOver(result, () => this.underway.delete(match.id));
    result.catch((err: unknown) => {
      if (!isCancellation(err)) this.core.log.warn({ err }, 'A review was not finished');
    });
    this.underway.set(match.id, { progress, wanted, result });
    return { progress, wanted, result };
  }

  private async workOut(
    match: Match,
    progress: ReviewProgress,
    wanted: RunningReview['wanted'],
  ): Promise<JudgedMove[]> {
    const { gameType, start, moves: played } = match;
    const { bots, db, now } = this.core;
    const requester = (): Requester => ({
      owner: wanted.by,
      signal: now() - wanted.at > UNWANTED_AFTER ? AbortSignal.abort() : undefined,
    });
    const game = games[gameType];
    const review = game.review === 'equity' ? reviewByEquity : reviewBackwards;
    const moves = await review(
      game,
      adviserFor(bots, gameType, requester),
      { positions: positionsOf(game, start, played), moves: played },
      () => progress.done++,
    );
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
