import type { Coordinates, Outcome } from './game';
import { placesFor } from './places';

/** A grid is rows of cells, with the top row first. */
export type Grid<Color extends string = string> = readonly (readonly (Color | null)[])[];
export type Line = readonly Coordinates[];

const DIRECTIONS: readonly Coordinates[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export const cellAt = <C extends string>(grid: Grid<C>, cell: Coordinates): C | null =>
  grid[cell[0]]?.[cell[1]] ?? null;

export const emptyGrid = <C extends string>(rows: number, cols: number): Grid<C> =>
  Array.from({ length: rows }, () => Array<C | null>(cols).fill(null));

export function withCell<C extends string>(grid: Grid<C>, [row, col]: Coordinates, color: C | null): Grid<C> {
  return grid.map((cells, index) => (index === row ? cells.with(col, color) : cells));
}

export function countPieces(grid: Grid, color?: string): number {
  let count = 0;
  for (const row of grid) for (const cell of row) if (color ? cell === color : cell !== null) count++;
  return count;
}

/** This works for games in which two seats take turns to add one piece. */
export const turnByCount = (grid: Grid): 0 | 1 => (countPieces(grid) % 2 === 0 ? 0 : 1);

/** Lists every straight run of `length` cells. */
export function straightLines(rows: number, cols: number, length: number): Line[] {
  const lines: Line[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      for (const [down, across] of DIRECTIONS) {
        const line = Array.from({ length }, (_, step): Coordinates => [
          row + down * step,
          col + across * step,
        ]);
        if (line.every(([r, c]) => r < rows && c >= 0 && c < cols)) lines.push(line);
      }
    }
  }
  return lines;
}

function ownerOf(grid: Grid, line: Line): string | null {
  const owner = cellAt(grid, line[0]!);
  for (let step = 1; owner !== null && step < line.length; step++)
    if (cellAt(grid, line[step]!) !== owner) return null;
  return owner;
}

/** A completed line wins, and a full grid without one is a draw. */
export function lineOutcome(grid: Grid, lines: readonly Line[], firstColor: string): Outcome | null {
  const complete = lines.filter((line) => ownerOf(grid, line) !== null);
  if (complete[0] === undefined) {
    return grid.some((row) => row.includes(null)) ? null : { places: placesFor(null), cells: [] };
  }
  const cells = new Map(complete.flat().map((cell) => [cell.join(), cell]));
  return { places: placesFor(ownerOf(grid, complete[0]) === firstColor ? 0 : 1), cells: [...cells.values()] };
}

/** Checks an untrusted board's size and colours, and that the seats took turns. */
export function readGrid<C extends string>(
  board: unknown,
  rows: number,
  cols: number,
  colors: readonly [C, C],
): Grid<C> | null {
  const isCell = (cell: unknown): boolean => cell === null || colors.includes(cell as C);
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length === cols && row.every(isCell);
  if (!Array.isArray(board) || board.length !== rows || !board.every(isRow)) return null;
  const grid = board as Grid<C>;
  const lead = countPieces(grid, colors[0]) - countPieces(grid, colors[1]);
  return lead === 0 || lead === 1 ? grid : null;
}
