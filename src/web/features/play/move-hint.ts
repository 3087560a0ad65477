import type { GameType } from '../../../games/catalog';
import type { TFunction } from '../../../protocol/strings';

/** Number keys are mentioned only to those who are likely to have them. */
export const moveHint = (t: TFunction, gameType: GameType): string =>
  t(`${gameType}Board:hint`, { context: matchMedia('(pointer: coarse)').matches ? 'touch' : undefined });
