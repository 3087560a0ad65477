import { COLS } from '../../../games/memory/rules';

/** Counted from 1, as people do. */
export const placeOf = (card: number): { row: number; column: number } => ({
  row: Math.floor(card / COLS) + 1,
  column: (card % COLS) + 1,
});
