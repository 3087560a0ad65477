import { games } from '../../../games';
import type { JudgedMove, ReviewedMove } from '../../../protocol/http';
import { seatOf } from '../../matches';
import type { Match, MatchStore } from '../../matches';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { hashToken } from '../../platform/ids';
import { explainAll } from '../reviews/explain';
import type { Reviews } from '../reviews/reviews';
import { holdUser } from '../../people';

const LATEST_GAMES = 20;
/** When a player is this far behind, a better move would teach them nothing, unless it saves a piece. */
const HOPELESS = -800;

/** In chess, a mistake is worth practice if it has a lesson that can be named: a piece, a tactic or a mate. */
function isWorthPractice({ grade, estimate, why }: ReviewedMove): boolean {
  if (!estimate) return grade === 'blunder';
  if (estimate.givesAway) return true;
  if (estimate.before.lead <= HOPELESS) return false;
  return grade === 'blunder' || (grade === 'mistake' && (why?.tactic ?? why?.in) !== undefined);
}

/** This has each blunder's ply, by an id that stands for its position in any game. */
type Blunders = Map<string, number>;

async function blundersOf(userId: string, match: Match, review: JudgedMove[]): Promise<Blunders> {
  const own = review.filter(({ ply }) => match.movers[ply] === seatOf(match, userId));
  const { positions, moves } = await explainAll(match, own);
  return new Map(
    moves.filter(isWorthPractice).map(({ ply }) => [hashToken(JSON.stringify(positions[ply])), ply]),
  );
}

/** A position that the player gets wrong again comes back, even if they once solved it. */
async function keepBlunders(
  tx: Transaction,
  userId: string,
  match: Match,
  blunders: Blunders,
): Promise<void> {
  await holdUser(tx, userId);
  const result = await tx.sql
    .updateTable('results')
    .set({ studied: 1 })
    .where('match_id', '=', match.id)
    .where('user_id', '=', userId)
    .where('studied', '=', 0)
    .returning('finished_at')
    .executeTakeFirst();
  if (!result || blunders.size === 0) return;
  const game = { match_id: match.id, played_at: result.finished_at, solved_at: null };
  await tx.sql
    .insertInto('mistakes')
    .values([...blunders].map(([id, ply]) => ({ user_id: userId, id, ply, ...game })))
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'id'])
        .doUpdateSet((row) => ({ ...game, ply: row.ref('excluded.ply') }))
        .where((row) =>
          row(row.fn.coalesce('mistakes.solved_at', 'mistakes.played_at'), '<=', result.finished_at),
        ),
    )
    .execute();
}

/**
 * Goes through a player's latest games, newest first. Returns false if it had to stop and wait for a review.
 */
export async function collectBlunders(
  { db }: Core,
  store: MatchStore,
  reviews: Reviews,
  userId: string,
): Promise<boolean> {
  const latest = await db.read
    .selectFrom('results')
    .select(['match_id', 'game_type', 'studied', 'result'])
    .where('user_id', '=', userId)
    .orderBy('finished_at', 'desc')
    .limit(LATEST_GAMES)
    .execute();
  for (const { match_id, game_type, studied, result } of latest) {
    if (studied || result === 'none' || !games[game_type].review) continue;
    const match = (await store.read(match_id))!;
    const review = await reviews.of(match, userId);
    if ('progress' in review) return false;
    const blunders = await blundersOf(userId, match, review.moves);
    await db.transaction((tx) => keepBlunders(tx, userId, match, blunders));
  }
  return true;
}
