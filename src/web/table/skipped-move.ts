import { CHANCE } from '../../games/game';
import type { Game, Seat } from '../../games/game';
import type { Played } from '../../games/moves';

/**
 * A watcher is sent only the latest state, so a player's move may arrive together with the roll that follows it. This
 * returns that move, and the position that it led to.
 */
export function skippedMove(
  game: Game,
  before: Played,
  { moves, movers }: Played,
): { seat: Seat; move: unknown; after: unknown } | undefined {
  const [seat, next, ...later] = movers.slice(before.moves.length);
  // With secrets, only the server can work out what a move led to.
  if (game.view || seat === CHANCE || next !== CHANCE || later.length > 0) return undefined;
  const move = moves.at(-2);
  return { seat: seat!, move, after: game.play(before.position, move) };
}
