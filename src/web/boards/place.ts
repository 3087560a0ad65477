/** Where an index lies in a grid that is numbered row by row. Counted from 1, as people do. */
export const placeOf = (index: number, columns: number): { row: number; column: number } => ({
  row: Math.floor(index / columns) + 1,
  column: (index % columns) + 1,
});
