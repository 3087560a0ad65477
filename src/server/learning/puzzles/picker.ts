import type { GameType } from '../../../games';
import { pick } from '../../../games/random';
import { MINUTE } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { newId } from '../../platform/ids';
import type { StoredPuzzle } from './attempt';
import { poolOf } from './pool';
import { puzzleOf } from './pool-entry';
import { readSolver } from './ratings';
import type { Series } from './series';

/** The choice is among this many of the nearest puzzles, so that a second account is not dealt the same ones. */
const NEAREST = 20;
/** A `rated` puzzle is at most this much further from the player's rating than the pool's nearest ones. */
const FURTHEST = 400;
const READ_AGAIN_AFTER = 10 * MINUTE;

/** Picks puzzles from the pools. It keeps the puzzles' refined ratings in memory, since they change slowly. */
export class PuzzlePicker {
  private readonly refined = new Map<GameType, { readAt: number; ratings: Map<string, number> }>();

  constructor(private readonly core: Core) {}

  /** Returns a puzzle near the user's rating that they have not seen, if the series has one left. */
  async pickFor(userId: string, { gameType, kind }: Series): Promise<StoredPuzzle | undefined> {
    const solver = await readSolver(this.core.db.read, userId, gameType);
    const refined = await this.refinedRatings(gameType);
    const seen = new Set(solver.seen);
    const byNearness = poolOf(gameType)
      .rated.filter((entry) => kind === 'rated' || entry.kind === kind)
      .map((entry) => {
        const rating = Math.round(refined.get(entry.key) ?? entry.rating);
        return { entry, rating, gap: Math.abs(rating - solver.rating) };
      })
      .sort((a, b) => a.gap - b.gap);
    const furthest = kind === 'rated' ? (byNearness[NEAREST]?.gap ?? 0) + FURTHEST : Infinity;
    const nearest = byNearness
      .filter(({ entry, gap }) => gap <= furthest && !seen.has(entry.key))
      .slice(0, NEAREST);
    if (nearest.length === 0) return undefined;
    const { entry, rating } = pick(nearest, this.core.random);
    return { id: newId(), gameType, key: entry.key, rating, ...puzzleOf(gameType, entry) };
  }

  private async refinedRatings(gameType: GameType): Promise<Map<string, number>> {
    const { db, now } = this.core;
    const known = this.refined.get(gameType);
    if (known && now() - known.readAt < READ_AGAIN_AFTER) return known.ratings;
    const rows = await db.read
      .selectFrom('puzzle_ratings')
      .select(['key', 'rating'])
      .where('game_type', '=', gameType)
      .execute();
    const ratings = new Map(rows.map(({ key, rating }) => [key, rating]));
    this.refined.set(gameType, { readAt: now(), ratings });
    return ratings;
  }
}
