import * as z from 'zod/mini';
import { games } from '../../games';
import type { Game } from '../../games/game';
import { positionsOf } from '../../games/moves';
import { MINUTE } from '../../protocol/constants';
import type { ReviewedMove, ReviewProgress } from '../../protocol/http';
import { reviewedMove } from '../../protocol/http/games';
import { parseJson } from '../platform/db/json';
import { isCancellation } from '../platform/errors';
import type { Core } from '../platform/core';
import type { Match } from '../matches/match';
import type { Limit } from '../platform/throttle';
import type { Claim } from '../platform/workers/fair-queue';
import { estimateMove } from './estimated';
import { judgeMove } from './exact';

const NEW_REVIEWS: Limit = { name: 'review', max: 30, windowMs: MINUTE };
/** Most reviews are ready within this, which spares the caller a second round trip. */
const FIRST_WAIT = 300;

/** One that nobody has asked after for this long is given up. */
const UNWANTED_AFTER = MINUTE;

/** From the end, because what is learnt of late positions shortens and sharpens the work on early ones. */
async function reviewMoves<Finding>(
  { gameType, start, moves }: Match,
  progress: ReviewProgress,
  study: (position: unknown) => Promise<Finding>,
  review: (
    game: Game,
    position: unknown,
    move: unknown,
    found: Finding,
    next?: Finding,
  ) => Omit<ReviewedMove, 'ply'>,
): Promise<ReviewedMove[]> {
  const game = games[gameType];
  const positions = positionsOf(game, start, moves);
  const reviewed: ReviewedMove[] = [];
  let next = game.outcome(positions.at(-1)) ? undefined : await study(positions.at(-1));
  for (let ply = moves.length - 1; ply >= 0; ply--, progress.done++) {
    const found = await study(positions[ply]);
    reviewed.unshift({ ply, ...review(game, positions[ply], moves[ply], found, next) });
    next = found;
  }
  return reviewed;
}

interface Work {
  progress: ReviewProgress;
  /** Whose share of the workers it takes, and when they last asked. */
  wanted: { by: string; at: number };
  result: Promise<ReviewedMove[]>;
}

/** A review is worked out when it is first asked for, and kept. If two nodes both work one out, the first stays. */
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
    const { gameType } = match;
    const { bots, db, now } = this.core;
    const claim = (): Claim => ({
      owner: wanted.by,
      signal: now() - wanted.at > UNWANTED_AFTER ? AbortSignal.abort() : undefined,
    });
    const moves = await (games[gameType].review === 'exact'
      ? reviewMoves(match, progress, (position) => bots.judge(gameType, position, claim()), judgeMove)
      : reviewMoves(match, progress, (position) => bots.estimate(gameType, position, claim()), estimateMove));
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
