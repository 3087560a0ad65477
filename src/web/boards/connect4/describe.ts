import { ROWS, landingRow } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import type { TFunction } from '../../../protocol/strings';

/** This is kept apart from the kit, so that the home page can use it without loading the kit. */
export const describeMove = (t: TFunction, player: string, col: number, after: Connect4Board): string =>
  t('connect4Board:moved', { player, column: col + 1, row: ROWS - 1 - landingRow(after, col) });
