import { games } from '../../games';
import { NOT_BEGUN, tryPuzzleMove } from '../../games/puzzle-moves';
import { poolOf } from '../learning/puzzles/pool';
import { puzzleOf } from '../learning/puzzles/pool-entry';

const byStart = {};

/** Finds the pool's entry for a position that a player is shown. */
export function pooledAt(gameType, start) {
  byStart[gameType] ??= new Map(
    [...poolOf(gameType).byKey.values()].map((entry) => [
      JSON.stringify(puzzleOf(gameType, entry).start),
      entry,
    ]),
  );
  return byStart[gameType].get(JSON.stringify(start));
}

export function wrongMoveIn(gameType, start) {
  const puzzle = puzzleOf(gameType, pooledAt(gameType, start));
  const game = games[gameType];
  return game.legalMoves(start).find((move) => tryPuzzleMove(game, puzzle, NOT_BEGUN, move).mistakes > 0);
}

/** Makes the user someone who has seen every rated puzzle, but for the one that has the key `spared`. */
export async function seeWholePool(site, user, gameType, spared) {
  const { id } = (await user.http('GET /auth/me')).body;
  const seen = poolOf(gameType)
    .rated.flatMap(({ key }) => (key === spared ? [] : key))
    .join(' ');
  const rating = { rating: 1200, deviation: 350, volatility: 0.06, tries: 0, rated_at: 0 };
  await site.app.core.db.transaction(({ sql }) =>
    sql
      .insertInto('puzzle_solvers')
      .values({ user_id: id, game_type: gameType, ...rating, seen })
      .execute(),
  );
}
