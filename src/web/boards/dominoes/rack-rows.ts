// This file shares the rack's width among the tiles, so that each one that can be played is as wide as a finger.

/** These are shares of the rack. On a 320 px phone it is 308 px wide, so a seventh of it is 44 px. */
const FINGER = 1 / 7;
const NARROWEST = 1 / 15;

/** More tiles than this stand in two rows. */
const MOST_IN_A_ROW = 9;

/** Returns undefined if the tiles that do not fit would be too narrow to read. */
function widened(fitting: readonly boolean[], even: number): number[] | undefined {
  const count = fitting.filter(Boolean).length;
  if (even >= FINGER || count === 0) return fitting.map(() => even);
  const others = fitting.length - count;
  if (count * FINGER + others * NARROWEST > 1) return undefined;
  return fitting.map((fits) => (fits ? FINGER : (1 - count * FINGER) / others));
}

/** Takes whether each tile can be played, and gives its share of the rack's width. */
export function rowsOfRack(fitting: readonly boolean[]): { columns: number; widths: number[] } {
  const inOneRow = fitting.length <= MOST_IN_A_ROW && widened(fitting, 1 / fitting.length);
  if (inOneRow) return { columns: fitting.length, widths: inOneRow };
  const columns = Math.ceil(fitting.length / 2);
  const rows = [fitting.slice(0, columns), fitting.slice(columns)];
  return { columns, widths: rows.flatMap((row) => widened(row, 1 / columns) ?? row.map(() => 1 / columns)) };
}
