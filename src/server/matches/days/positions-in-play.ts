// A game over days can last for months, so its players keep the engines for everything but its current position.
import { games } from '../../../games';
import type { GameType } from '../../../games';
import { positionKey } from '../../../games/moves';
import { Refusal } from '../../platform/errors';
import type { Runner } from '../../storage/database';
import { statement } from '../../storage/statement';

const readPositions = statement((sql, { userId, gameType }: { userId: string; gameType: GameType }) =>
  sql
    .selectFrom('seats')
    .innerJoin('matches', 'matches.id', 'seats.match_id')
    .innerJoin('match_players', (join) =>
      join.onRef('match_players.match_id', '=', 'matches.id').on('match_players.user_id', '=', userId),
    )
    .select(['shown_position', 'to_move'])
    .where('seats.user_id', '=', userId)
    .where('slot', 'like', 'days:%')
    .where('game_type', '=', gameType)
    .where('status', '=', 'playing'),
);

interface Question {
  userId: string;
  gameType: GameType;
  /** Only the games in which it is this player's turn count. */
  onlyOwnTurns?: boolean;
}

/** Returns a test of whether a position is the current one in any of the player's games over days. */
export async function positionsInPlay(
  runner: Runner,
  { userId, gameType, onlyOwnTurns }: Question,
): Promise<(position: unknown) => boolean> {
  const game = games[gameType];
  // A game that has no analysis is dealt afresh each time, so its positions are never met twice.
  const rows = game.review ? await runner.run(readPositions, { userId, gameType }) : [];
  const keys = rows
    .filter((row) => row.to_move || !onlyOwnTurns)
    .map((row) => positionKey(game, JSON.parse(row.shown_position!)));
  return (position) => keys.length > 0 && keys.includes(positionKey(game, position));
}

export async function refuseIfInPlay(runner: Runner, question: Question, position: unknown): Promise<void> {
  if ((await positionsInPlay(runner, question))(position)) throw new Refusal('already_in_game');
}
