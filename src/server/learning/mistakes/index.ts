// A player's own blunders come back as puzzles until they solve each at the first try.
import { games } from '../../../games';
import { findLegalMove, sameJson } from '../../../games/moves';
import { DAY, MINUTE } from '../../../protocol/constants';
import type { JudgedMove } from '../../../protocol/http';
import { estimateMove } from '../../../review/estimated';
import { betterThan, isFault } from '../../../review/grades';
import { explained } from '../../../review/lesson';
import type { ComputerGames } from '../../seating';
import type { Matches } from '../../matches';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import { expired } from '../../storage/sweep';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { positionsInSlices } from '../../platform/slices';
import type { Limit } from '../../platform/throttle';
import { compareMove } from '../reviews/equity';
import type { Reviews } from '../reviews/reviews';
import { deleteRowsOf } from '../../people';
import { collectBlunders } from './collect';

/** The delay is long enough that the player does not simply remember the answer. */
const COMES_BACK_AFTER = 10 * MINUTE;
const TRIES: Limit = { name: 'mistake', max: 120, windowMs: MINUTE };

export function mistakesFeature(
  core: Core,
  { store, lookUps }: Matches,
  computer: ComputerGames,
  reviews: Reviews,
): Feature {
  const { db, bots, throttle, now } = core;
  const mistakesOf = (userId: string) => db.read.selectFrom('mistakes').where('user_id', '=', userId);

  async function situationOf({ match_id, ply }: { match_id: string; ply: number }, address: string) {
    const { gameType, start, moves, movers } = (await store.read(match_id))!;
    await lookUps.beforeReplaying({ address }, { movers: movers.slice(0, ply) });
    const positions = await positionsInSlices(games[gameType], { start, moves: moves.slice(0, ply) });
    return { gameType, position: positions.at(-1), move: moves[ply] };
  }

  /**
   * Any move that a review would not fault is right. The stored review is trusted over a fresh search, which
   * may see less.
   */
  async function isRightAt(
    { gameType, position }: Awaited<ReturnType<typeof situationOf>>,
    judged: JudgedMove,
    move: unknown,
    owner: string,
  ): Promise<boolean> {
    if (move === undefined || sameJson(move, judged.move)) return false;
    if (judged.options) return !isFault({ ...judged, move });
    if (sameJson(move, judged.best[0])) return true;
    if (!judged.estimate)
      return !isFault(compareMove(move, await bots.compare(gameType, position, move, { owner })));
    const game = games[gameType];
    const next = game.play(position, move);
    const after = game.outcome(next) ? undefined : await bots.estimate(gameType, next, { owner });
    const before = { ...judged.estimate.before, line: judged.estimate.bestLine ?? judged.best };
    return !isFault(estimateMove(game, position, move, before, after));
  }

  return {
    calls(api) {
      api('GET /mistakes', async ({ identity: { userId }, address, reply }) => {
        await computer.refuseIfPlayingOnline(userId);
        const isComplete = await collectBlunders(core, store, reviews, userId);
        const open = mistakesOf(userId).where('solved_at', 'is', null);
        const { left } = await open
          .select(({ fn }) => fn.countAll<number>().as('left'))
          .executeTakeFirstOrThrow();
        const due = await open
          .selectAll()
          .where((row) =>
            row.or([row('missed_at', 'is', null), row('missed_at', '<=', now() - COMES_BACK_AFTER)]),
          )
          .orderBy('played_at', 'desc')
          .orderBy('ply')
          .limit(1)
          .executeTakeFirst();
        if (due) {
          const { id, match_id: roomId, ply, played_at } = due;
          return {
            left,
            mistake: { id, roomId, ply, playedAt: isoTime(played_at), ...(await situationOf(due, address)) },
          };
        }
        if (isComplete) return { left, mistake: null };
        void reply.code(202);
        return { left, mistake: null, isWorking: true as const };
      });

      api('POST /mistakes/:id', async ({ identity: { userId }, params: { id }, body, address }) => {
        await computer.refuseIfPlayingOnline(userId);
        await throttle.take([TRIES, userId]);
        const row = await mistakesOf(userId).selectAll().where('id', '=', id).executeTakeFirst();
        if (!row) throw new HttpError('NOT_FOUND');
        const situation = await situationOf(row, address);
        const move = findLegalMove(games[situation.gameType], situation.position, body.move);
        if (move === undefined && body.move !== undefined) throw new HttpError('INVALID_MOVE');
        await computer.noteHelp(userId, situation.gameType, body.unlessScoring);

        const judged = (await reviews.stored(row.match_id))![row.ply]!;
        const isRight = await isRightAt(situation, judged, move, userId);
        const best = betterThan(judged);
        const isFirstTry = (row.missed_at ?? -Infinity) <= now() - COMES_BACK_AFTER;
        const comesBack = row.solved_at === null && !(isRight && isFirstTry);
        await db.transaction(({ sql }) =>
          sql
            .updateTable('mistakes')
            .set(comesBack ? { missed_at: now() } : { solved_at: row.solved_at ?? now() })
            .where('user_id', '=', userId)
            .where('id', '=', id)
            .execute(),
        );
        if (!isRight && move !== undefined) return { isRight, comesBack };
        const { why } = explained(games[situation.gameType], situation.position, judged);
        return { isRight, comesBack, best, tactic: why?.tactic };
      });
    },
    sweeps: [expired('mistakes', ['user_id', 'id'], 'solved_at', 90 * DAY)],

    async exportUser({ userId }) {
      const rows = await mistakesOf(userId).selectAll().orderBy('played_at').execute();
      return {
        mistakes: rows.map((row) => ({
          roomId: row.match_id,
          ply: row.ply,
          isSolved: row.solved_at !== null,
        })),
      };
    },
    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'mistakes'),
  };
}
