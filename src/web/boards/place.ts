/**
 * Returns the row and column of an index in a grid that is numbered row by row. Both count from 1, as people
 * do.
 */
export const placeOf = (index: number, columns: number): { row: number; column: number } => ({
  row: Math.floor(index / columns) + 1,
  column: (index % columns) + 1,
});
