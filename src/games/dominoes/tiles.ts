/** A tile is its two numbers. In a hand the higher comes first, and in the line they run from end 0 to end 1. */
export type Tile = readonly [number, number];
export type End = 0 | 1;
export const ENDS: readonly End[] = [0, 1];

export const NUMBERS = [0, 1, 2, 3, 4, 5, 6];

/** The double-six set is in the order of `indexOf`. */
export const SET: readonly Tile[] = NUMBERS.flatMap((high) =>
  NUMBERS.slice(0, high + 1).map((low): Tile => [high, low]),
);

/** Gives a tile's place in `SET`, whichever way round it is written. */
export function indexOf([one, other]: Tile): number {
  const high = Math.max(one, other);
  return (high * (high + 1)) / 2 + Math.min(one, other);
}

export const isSame = (one: Tile, other: Tile): boolean => indexOf(one) === indexOf(other);
export const isDouble = ([one, other]: Tile): boolean => one === other;
export const weightOf = ([one, other]: Tile): number => one + other;
export const pipsIn = (tiles: readonly Tile[]): number =>
  tiles.reduce((sum, tile) => sum + weightOf(tile), 0);

/** The tile with the highest rank leads a match. Doubles come first, then weight, then the higher number. */
export const rankOf = (tile: Tile): number =>
  (isDouble(tile) ? 1000 : 0) + 10 * weightOf(tile) + Math.max(...tile);

export const highestOf = (tiles: readonly Tile[]): Tile =>
  tiles.reduce((best, tile) => (rankOf(tile) > rankOf(best) ? tile : best));

/** Three play without the double blank, so that the tiles share out evenly. */
export const setFor = (seats: number): readonly Tile[] => (seats === 3 ? SET.slice(1) : SET);
export const handSizeFor = (seats: number): number => (seats === 3 ? 9 : 7);

export const sorted = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => indexOf(b) - indexOf(a));

export const endsOf = (line: readonly Tile[]): Tile | null =>
  line.length === 0 ? null : [line[0]![0], line.at(-1)![1]];

/** Returns the line with a tile joined to one end, turned so that the numbers meet. */
export function joined(line: readonly Tile[], tile: Tile, end: End): Tile[] {
  const open = endsOf(line)?.[end];
  if (open === undefined) return [tile];
  const outer = weightOf(tile) - open;
  return end === 0 ? [[outer, open], ...line] : [...line, [open, outer]];
}
