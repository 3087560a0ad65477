// The bot plays out thousands of hands for a move, so it holds a set of tiles as a number, with a bit for each tile of `SET`.
import type { Random } from '../game';
import { NUMBERS, SET, indexOf } from './tiles';
import type { Tile } from './tiles';

export type TileSet = number;

export const setOf = (tiles: readonly Tile[]): TileSet =>
  tiles.reduce((set, tile) => set | (1 << indexOf(tile)), 0);

export const tilesIn = (set: TileSet): Tile[] => SET.filter((_, index) => set & (1 << index));

/** Each number has the set of the tiles that carry it. */
export const SUITS = NUMBERS.map((number) => setOf(SET.filter((tile) => tile.includes(number))));

/** Gives the index of the first tile of a set that is not empty. */
export const firstIn = (set: TileSet): number => 31 - Math.clz32(set & -set);

export function sizeOf(set: TileSet): number {
  let size = 0;
  for (let left = set; left; left &= left - 1) size++;
  return size;
}

/** Gives the index of a random tile of a set that is not empty. */
export function anyIn(set: TileSet, random: Random): number {
  let left = set;
  for (let skipped = Math.floor(random() * sizeOf(set)); skipped > 0; skipped--) left &= left - 1;
  return firstIn(left);
}
