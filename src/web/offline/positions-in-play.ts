import type { GameType } from '../../games/catalog';
import type { Game } from '../../games/game';
import { positionKey } from '../../games/moves';
import { EngineRefusal } from '../lib/engine-lock';
import { keptOpenGames } from '../lib/open-games';

/** As on the server, no engine is asked about the current position of one of the player's games over days. */
export function refuseIfInPlay(
  game: Game,
  gameType: GameType,
  position: unknown,
  onlyOwnTurns = false,
): void {
  const isInPlay = keptOpenGames().games.some(
    (open) =>
      open.gameType === gameType &&
      open.status === 'playing' &&
      (open.isMyTurn || !onlyOwnTurns) &&
      positionKey(game, open.position) === positionKey(game, position),
  );
  if (game.review && isInPlay) throw new EngineRefusal('already_in_game');
}
