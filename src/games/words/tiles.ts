// This file describes the grid's shape. A tile is an index, row by row from the top left, and a path is the
// tiles of a word in order.

export const SIDE = 5;
export const TILES: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, tile) => tile);
export const SHORTEST = 3;
export const LONGEST = 7;

export type Path = readonly number[];

export const rowOf = (tile: number): number => Math.floor(tile / SIDE);
export const columnOf = (tile: number): number => tile % SIDE;

const within = (reach: number): number[][] =>
  TILES.map((tile) =>
    TILES.filter(
      (other) =>
        other !== tile && Math.hypot(rowOf(other) - rowOf(tile), columnOf(other) - columnOf(tile)) <= reach,
    ),
  );

/**
 * `BESIDE` lists the tiles that share a side with each tile, and `TOUCHING` those that share a side or a
 * corner.
 */
export const BESIDE = within(1);
export const TOUCHING = within(1.5);

export const canExtend = (path: Path, tile: number): boolean =>
  path.length === 0 ||
  (path.length < LONGEST && !path.includes(tile) && TOUCHING[path.at(-1)!]!.includes(tile));

export const isPath = (path: unknown): path is Path =>
  Array.isArray(path) &&
  path.length >= SHORTEST &&
  path.length <= LONGEST &&
  path.every((tile: number, at) => TILES.includes(tile) && canExtend(path.slice(0, at), tile));

export const wordAlong = (letters: string, path: Path): string => path.map((tile) => letters[tile]).join('');

/** Returns every way to trace a folded word. */
export function pathsOf(letters: string, word: string): Path[] {
  let paths: Path[] = [[]];
  for (const letter of word) {
    const longer: Path[] = [];
    for (const path of paths)
      for (const tile of path.length === 0 ? TILES : TOUCHING[path.at(-1)!]!)
        if (letters[tile] === letter && canExtend(path, tile)) longer.push([...path, tile]);
    paths = longer;
  }
  return paths;
}
