import * as z from 'zod/mini';
import { games } from '../../games';
import type { Judgement, Verdict } from '../../games/bot';
import { positionsOf } from '../../games/moves';
import { MINUTE } from '../../protocol/constants';
import type { ReviewedMove, ReviewProgress } from '../../protocol/http';
import { reviewedMove } from '../../protocol/http/games';
import { parseJson } from '../platform/db/json';
import { isCancellation } from '../platform/errors';
import type { Core } from '../platform/core';
import type { Match } from '../matches/match';
import type { Limit } from '../platform/throttle';

const NEW_REVIEWS: Limit = { name: 'review', max: 30, windowMs: MINUTE };
/** Most reviews are ready within this, which spares the caller a second round trip. */
const FIRST_WAIT = 300;

/** One that nobody has asked after for this long is given up. */
const UNWANTED_AFTER = MINUTE;

const OPPOSITE: Record<Verdict, Verdict> = { win: 'loss', draw: 'draw', loss: 'win' };

interface Work {
  progress: ReviewProgress;
  /** Whose share of the workers it takes, and when they last asked. */
  wanted: { by: string; at: number };
  result: Promise<ReviewedMove[]>;
}

/** A review is worked out when it is first asked for, and kept. Two nodes may both work one out, and agree. */
export class Reviews {
  private readonly underway = new Map<string, Work>();

  constructor(private readonly core: Core) {}

  async of(match: Match, askedBy: string): Promise<{ moves: ReviewedMove[] } | { progress: ReviewProgress }> {
    const { db, throttle, wait } = this.core;
    let work = this.underway.get(match.id);
    if (!work) {
      const stored = await db.read
        .selectFrom('reviews')
        .select('moves')
        .where('match_id', '=', match.id)
        .executeTakeFirst();
      if (stored) return { moves: parseJson(z.array(reviewedMove), stored.moves) };
      await throttle.take([NEW_REVIEWS, askedBy]);
      work = this.underway.get(match.id) ?? this.begin(match, askedBy);
    }
    Object.assign(work.wanted, { by: askedBy, at: this.core.now() });
    const moves = await Promise.race([work.result, wait(FIRST_WAIT)]);
    return moves ? { moves } : { progress: work.progress };
  }

  private begin(match: Match, askedBy: string): Work {
    const wanted = { by: askedBy, at: this.core.now() };
    const progress = { done: 0, total: match.moves.length };
    const result = this.workOut(match, progress, wanted).finally(() => this.underway.delete(match.id));
    // Asking again starts it afresh.
    result.catch(
      (err: unknown) => isCancellation(err) || this.core.log.warn({ err }, 'A review was not finished'),
    );
    this.underway.set(match.id, { progress, wanted, result });
    return { progress, wanted, result };
  }

  private async workOut(
    match: Match,
    progress: ReviewProgress,
    wanted: Work['wanted'],
  ): Promise<ReviewedMove[]> {
    const { gameType, start } = match;
    const { bots, db, now } = this.core;
    const judge = (position: unknown): Promise<Judgement> => {
      const signal = now() - wanted.at > UNWANTED_AFTER ? AbortSignal.abort() : undefined;
      return bots.judge(gameType, position, { owner: wanted.by, signal });
    };
    const game = games[gameType];
    const positions = positionsOf(game, start, match.moves);
    const moves: ReviewedMove[] = [];
    let next: Judgement | undefined;
    // From the end, because what the solver learns of late positions shortens its work on early ones.
    for (let ply = match.moves.length - 1; ply >= 0; ply--, progress.done++) {
      const mover = game.turn(positions[ply]);
      const reached = positions[ply + 1];
      const outcome = game.outcome(reached);
      let after: Verdict;
      if (outcome) {
        after = outcome.winner === null ? 'draw' : outcome.winner === mover ? 'win' : 'loss';
      } else {
        const { verdict } = next ?? (await judge(reached));
        after = game.turn(reached) === mover ? verdict : OPPOSITE[verdict];
      }
      next = await judge(positions[ply]);
      moves.unshift({ ply, move: match.moves[ply], before: next.verdict, after, best: next.best });
    }
    await db.transaction(({ sql }) =>
      sql
        .insertInto('reviews')
        .values({ match_id: match.id, moves: JSON.stringify(moves) })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return moves;
  }
}
