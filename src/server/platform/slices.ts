// Work that grows with its input is done a few milliseconds at a time, so that moves are served in between. None of this
// may be awaited inside a transaction.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Game } from '../../games/game';

const SLICE_MS = 3;

/** A short list is mapped at once. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let until = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MS;
  }
  return results;
}

/** Returns the start, then the position after each move. */
export async function positionsInSlices(
  game: Game,
  { start, moves }: { start: unknown; moves: readonly unknown[] },
): Promise<unknown[]> {
  let position = start;
  return [start, ...(await mapInSlices(moves, (move) => (position = game.play(position, move))))];
}
