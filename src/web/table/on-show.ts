import type { GameType } from '../../games/catalog';
import { CHANCE, colorOf, moverOnShow } from '../../games/game';
import type { WatchedState } from '../../protocol/room';
import type { TFunction } from '../../protocol/strings';
import { rulesOf } from '../boards';

/** Returns the colour whose turn a page shows. It is `chance` only if chance is acting for nobody. */
export function colorOnShow({
  gameType,
  currentTurn,
  board,
  position = board,
}: Pick<WatchedState, 'gameType' | 'currentTurn' | 'board' | 'position'>): string {
  const game = rulesOf(gameType);
  const mover = currentTurn === 'chance' ? moverOnShow(game, position) : CHANCE;
  return mover === CHANCE ? currentTurn : colorOf(game, mover);
}

/** A game may have its own words for chance's turn. */
export const chanceText = (t: TFunction, gameType: GameType): string =>
  t([`${gameType}Board:chanceTurn`, 'games:table.chanceTurn']);
