// A first try at a puzzle is rated as one game between the player and the puzzle.
import type { GameType } from '../../../games';
import type { ShownRating } from '../../../protocol/room';
import { IDLE_PERIOD, UNRATED, afterIdle, isProvisional, rate, shownRating } from '../../results';
import type { Glicko } from '../../results';
import type { Sql, Transaction } from '../../storage/database';
import { poolOf } from './pool';

/** A newcomer starts lower than in games, so that their first puzzles are within reach. */
const NEWCOMER: Glicko = { ...UNRATED, rating: 1200 };
/** A puzzle's first rating is taken to be about this far off. */
const FIRST_DEVIATION = 200;

export interface Solver extends Glicko {
  userId: string;
  gameType: GameType;
  tries: number;
  ratedAt: number;
  /** These are the keys of the puzzles that they have been shown. */
  seen: string[];
}

export async function readSolver(sql: Sql, userId: string, gameType: GameType): Promise<Solver> {
  const row = await sql
    .selectFrom('puzzle_solvers')
    .select(['rating', 'deviation', 'volatility', 'tries', 'rated_at as ratedAt', 'seen'])
    .where('user_id', '=', userId)
    .where('game_type', '=', gameType)
    .executeTakeFirst();
  return { ...NEWCOMER, tries: 0, ratedAt: 0, ...row, userId, gameType, seen: row?.seen.match(/\w+/g) ?? [] };
}

async function writeSolver(sql: Sql, { userId, gameType, ratedAt, seen, ...rating }: Solver): Promise<void> {
  const values = { ...rating, rated_at: ratedAt, seen: seen.join(' ') };
  await sql
    .insertInto('puzzle_solvers')
    .values({ user_id: userId, game_type: gameType, ...values })
    .onConflict((conflict) => conflict.columns(['user_id', 'game_type']).doUpdateSet(values))
    .execute();
}

/** Returns false if the user had seen the puzzle already. They must be locked. */
export async function markSeen(sql: Sql, userId: string, gameType: GameType, key: string): Promise<boolean> {
  const solver = await readSolver(sql, userId, gameType);
  if (solver.seen.includes(key)) return false;
  await writeSolver(sql, { ...solver, seen: [...solver.seen, key] });
  return true;
}

/** Gives the user's rating in each game in which they have tried a rated puzzle. */
export async function puzzleRatingsOf(
  sql: Sql,
  userId: string,
): Promise<Partial<Record<GameType, ShownRating>>> {
  const rows = await sql
    .selectFrom('puzzle_solvers')
    .select(['game_type', 'rating', 'deviation'])
    .where('user_id', '=', userId)
    .where('tries', '>', 0)
    .execute();
  return Object.fromEntries(rows.map((row) => [row.game_type, shownRating(row)]));
}

export interface FirstTry {
  userId: string;
  isGuest: boolean;
  gameType: GameType;
  key: string;
  /** A player who asks for the solution, or for another puzzle, has given up. */
  result: 'solved' | 'missed' | 'gaveUp';
}

/**
 * Rates a first try, and returns the change in the player's rating. The user must be locked. The puzzle's own rating
 * moves only for a real try by a member whose rating has settled, so that new accounts cannot push it about.
 */
export async function rateFirstTry(
  tx: Transaction,
  { userId, isGuest, gameType, key, result }: FirstTry,
  now: number,
): Promise<number | undefined> {
  const entry = poolOf(gameType).byKey.get(key);
  // A new release may have dropped the puzzle.
  if (!entry) return undefined;
  const stored = await readSolver(tx.sql, userId, gameType);
  const solver = afterIdle(stored, Math.max(0, Math.floor((now - stored.ratedAt) / IDLE_PERIOD)));
  const movesPuzzle = !isGuest && !isProvisional(solver) && result !== 'gaveUp';
  if (movesPuzzle) tx.lock(`puzzle:${gameType}:${key}`);
  const row = await tx.sql
    .selectFrom('puzzle_ratings')
    .select(['rating', 'deviation', 'volatility'])
    .where('game_type', '=', gameType)
    .where('key', '=', key)
    .executeTakeFirst();
  const puzzle = row ?? { ...UNRATED, rating: entry.rating, deviation: FIRST_DEVIATION };
  const score = Number(result === 'solved');
  const next = rate(solver, [{ opponent: puzzle, score }]);
  await writeSolver(tx.sql, { ...stored, ...next, tries: stored.tries + 1, ratedAt: now });
  if (movesPuzzle) {
    const refined = rate(puzzle, [{ opponent: solver, score: 1 - score }]);
    await tx.sql
      .insertInto('puzzle_ratings')
      .values({ game_type: gameType, key, ...refined })
      .onConflict((conflict) => conflict.columns(['game_type', 'key']).doUpdateSet(refined))
      .execute();
  }
  return shownRating(next).rating - shownRating(stored).rating;
}
