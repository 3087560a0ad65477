// This file adjusts a knockout's draw, so that players with a block between them meet as late as possible.
import type { Blocks } from '../../../people';

/** Only this many other places are tried for each player, which keeps a large draw quick. */
const TRIES = 16;

/** Takes the first round's tables, and returns them with some players swapped. */
export function separateBlocked(tables: string[][], blocks: Blocks): string[][] {
  const seats = tables.flat();
  const tableOfSeat = tables.flatMap((ids, table) => ids.map(() => table));
  const tableOf = new Map(seats.map((id, seat) => [id, tableOfSeat[seat]!]));

  /**
   * The highest bit in which two tables' numbers differ gives the round in which they meet. A meeting costs a
   * quarter as much for each round that it is later.
   */
  function costOf(id: string): number {
    let cost = 0;
    for (const otherId of blocks.get(id) ?? [])
      if (tableOf.has(otherId)) cost += 4 ** (Math.clz32(tableOf.get(id)! ^ tableOf.get(otherId)!) - 32);
    return cost;
  }

  function swap(a: number, b: number): void {
    [seats[a], seats[b]] = [seats[b]!, seats[a]!];
    for (const seat of [a, b]) tableOf.set(seats[seat]!, tableOfSeat[seat]!);
  }

  const step = Math.ceil(seats.length / TRIES);
  for (const id of tables.flat().filter((each) => blocks.has(each))) {
    for (let other = seats.indexOf(id) % step; other < seats.length; other += step) {
      const [own, otherId] = [seats.indexOf(id), seats[other]!];
      const before = costOf(id) + costOf(otherId);
      swap(own, other);
      if (costOf(id) + costOf(otherId) >= before) swap(own, other);
    }
  }
  return tables.map(({ length }) => seats.splice(0, length));
}
