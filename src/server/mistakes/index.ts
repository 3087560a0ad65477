// A player's own blunders come back as puzzles, until one is put right at the first try.
import { games } from '../../games';
import { findLegalMove, replay } from '../../games/moves';
import { DAY, MINUTE } from '../../protocol/constants';
import type { ComputerGames } from '../computer/computer-games';
import type { Matches } from '../matches';
import { isoTime } from '../platform/core';
import type { Core } from '../platform/core';
import { expired } from '../platform/db/sweep';
import { HttpError } from '../platform/errors';
import type { Feature } from '../platform/feature';
import type { Limit } from '../platform/throttle';
import { estimateMove } from '../reviews/estimated';
import { HORIZON, judgeMove } from '../reviews/exact';
import { betterThan, gradeOf, isAtLeast } from '../reviews/grades';
import type { Reviews } from '../reviews/reviews';
import { deleteRowsOf } from '../users/users';
import { collectBlunders } from './collect';

/** Long enough that the answer is not simply remembered. */
const COMES_BACK_AFTER = 10 * MINUTE;
const TRIES: Limit = { name: 'mistake', max: 120, windowMs: MINUTE };

export function mistakesFeature(
  core: Core,
  { store }: Matches,
  computer: ComputerGames,
  reviews: Reviews,
): Feature {
  const { db, bots, throttle, now } = core;
  const mistakesOf = (userId: string) => db.read.selectFrom('mistakes').where('user_id', '=', userId);

  async function sceneOf({ match_id, ply }: { match_id: string; ply: number }) {
    const { gameType, start, moves } = (await store.read(match_id))!;
    return { gameType, position: replay(games[gameType], start, moves.slice(0, ply)), move: moves[ply] };
  }

  /** With no move, only the answer. Any move that a review would not fault is right. */
  async function mark(
    { gameType, position }: Awaited<ReturnType<typeof sceneOf>>,
    move: unknown,
    owner: string,
  ): Promise<{ isRight: boolean; best: unknown[] }> {
    const game = games[gameType];
    if (game.review === 'exact') {
      const options = await bots.weigh(gameType, position, HORIZON, { owner });
      const isRight = move !== undefined && !isAtLeast(gradeOf(judgeMove(move, options)), 'inaccuracy');
      return { isRight, best: betterThan({ best: [], options }) };
    }
    const estimate = await bots.estimate(gameType, position, { owner });
    const best = estimate.line.slice(0, 1);
    if (move === undefined) return { isRight: false, best };
    const next = game.play(position, move);
    const after = game.outcome(next) ? undefined : await bots.estimate(gameType, next, { owner });
    return {
      isRight: !isAtLeast(gradeOf(estimateMove(game, position, move, estimate, after)), 'inaccuracy'),
      best,
    };
  }

  return {
    calls(api) {
      api('GET /mistakes', async ({ identity: { userId }, reply }) => {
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
            mistake: { id, roomId, ply, playedAt: isoTime(played_at), ...(await sceneOf(due)) },
          };
        }
        if (isComplete) return { left, mistake: null };
        void reply.code(202);
        return { left, mistake: null, isWorking: true as const };
      });

      api('POST /mistakes/:id', async ({ identity: { userId }, params: { id }, body }) => {
        await computer.refuseIfPlayingOnline(userId);
        await throttle.take([TRIES, userId]);
        const row = await mistakesOf(userId).selectAll().where('id', '=', id).executeTakeFirst();
        if (!row) throw new HttpError('NOT_FOUND');
        const scene = await sceneOf(row);
        const move = findLegalMove(games[scene.gameType], scene.position, body.move);
        if (move === undefined && body.move !== undefined) throw new HttpError('INVALID_MOVE');
        await computer.noteHelp(userId, scene.gameType, body.unlessScoring);

        const { isRight, best } = await mark(scene, move, userId);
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
        return { isRight, comesBack, best: isRight || move === undefined ? best : undefined };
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
