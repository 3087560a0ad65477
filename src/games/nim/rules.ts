import { otherSeat } from '../game';
import type { Game, Random, Seat } from '../game';
import { placesFor } from '../places';
import { pick } from '../random';
import { facts } from './facts';

export const LARGEST_HEAP = 6;
const HEAP_COUNTS = [3, 4, 5];
const FEWEST_STONES = 11;

export interface NimPosition {
  heaps: readonly number[];
  turn: Seat;
}

/** `heap` is zero-based. */
export interface NimMove {
  heap: number;
  take: number;
}

export const countStones = (heaps: readonly number[]): number => heaps.reduce((sum, size) => sum + size, 0);

/** By Bouton's rule, the side to move can win unless the sizes cancel out in binary. */
const moverCanWin = (heaps: readonly number[]): boolean => heaps.reduce((sum, size) => sum ^ size, 0) !== 0;

function dealHeaps(random: Random, favoured: Seat): number[] {
  const length = pick(HEAP_COUNTS, random);
  for (;;) {
    const heaps = Array.from({ length }, () => 1 + Math.floor(random() * LARGEST_HEAP));
    // Heaps that pair off would make the winning strategy obvious.
    const isVaried = new Set(heaps).size >= Math.min(length, 4);
    if (isVaried && countStones(heaps) >= FEWEST_STONES && moverCanWin(heaps) === (favoured === 0))
      return heaps;
  }
}

const isHeap = (size: unknown): size is number =>
  typeof size === 'number' && Number.isInteger(size) && size >= 0 && size <= LARGEST_HEAP;

const isDeal = (heaps: unknown): heaps is number[] =>
  Array.isArray(heaps) && HEAP_COUNTS.includes(heaps.length) && heaps.every(isHeap);

export const nim: Game<NimPosition, NimMove> = {
  ...facts,
  startVaries: true,
  // Between two people, a coin decides whom the deal favours. Otherwise the first mover could nearly always
  // win.
  start: (random, favoured = random() < 0.5 ? 0 : 1) => ({ heaps: dealHeaps(random, favoured), turn: 0 }),
  turn: ({ turn }) => turn,
  legalMoves: ({ heaps }) =>
    heaps.flatMap((size, heap) => Array.from({ length: size }, (_, index) => ({ heap, take: index + 1 }))),
  play: ({ heaps, turn }, { heap, take }) => ({
    heaps: heaps.with(heap, heaps[heap]! - take),
    turn: otherSeat(turn),
  }),
  outcome: ({ heaps, turn }) =>
    countStones(heaps) === 0 ? { places: placesFor(otherSeat(turn)), cells: [] } : null,
  board: ({ heaps }) => heaps,
  // Heaps do not say whose turn it is, so red is taken to have just moved.
  fromBoard: (heaps) => (isDeal(heaps) ? { heaps, turn: 1 } : null),
  setUp(position) {
    const { heaps = position, turn } = (position ?? {}) as Record<string, unknown>;
    return isDeal(heaps) ? { heaps, turn: turn === 1 ? 1 : 0 } : null;
  },
};
