import { CHANCE, moverOnShow } from '../../../games/game';
import type { Facts, Game } from '../../../games/game';

/** In such a game every turn is two plies: a roll, and the move that plays it. */
export const rollsEachTurn = ({ review }: Facts): boolean => review === 'equity';

/** Lists the plies that a replay stops at. Where each turn begins with a roll, it does not stop to wait for that. */
export function stopsOf(game: Game, positions: readonly unknown[]): number[] {
  const awaitsRoll = (position: unknown): boolean =>
    rollsEachTurn(game) && game.turn(position) === CHANCE && moverOnShow(game, position) !== CHANCE;
  return positions.flatMap((position, ply) =>
    ply < positions.length - 1 && awaitsRoll(position) ? [] : ply,
  );
}
