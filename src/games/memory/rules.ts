import { otherSeat } from '../game';
import type { Game, Outcome, Seat } from '../game';
import { placesByScore } from '../places';
import { shuffled } from '../random';
import { facts } from './facts';
import { CARDS } from './layout';

export const FACES = [
  'star',
  'ring',
  'crescent',
  'triangle',
  'square',
  'cube',
  'flower',
  'drop',
  'waves',
  'arch',
] as const;
export type Face = (typeof FACES)[number];

const MISS_PAUSE = 1200;
/** Two players who never find a pair must not fill the database. */
const MOST_FLIPS = 500;

export interface MemoryPosition {
  /** A card is null only in a view, while it is face down. */
  cards: readonly (Face | null)[];
  /** Each card belongs to the seat that won it, or to nobody yet. */
  owners: readonly (Seat | null)[];
  /**
   * This holds the first card of a turn, or the two that last failed to match. The next flip turns those two
   * back.
   */
  up: readonly number[];
  turn: Seat;
  flips: number;
}

export const pairsOf = ({ owners }: MemoryPosition, seat: Seat): number =>
  owners.filter((owner) => owner === seat).length / 2;

export const isMiss = ({ up }: MemoryPosition): boolean => up.length === 2;

/** Returns the card that is face up and waiting for its pair. */
export const firstCard = ({ up }: MemoryPosition): number | undefined =>
  up.length === 1 ? up[0] : undefined;

function outcome(position: MemoryPosition): Outcome | null {
  if (position.owners.includes(null) && position.flips < MOST_FLIPS) return null;
  return { places: placesByScore([pairsOf(position, 0), pairsOf(position, 1)]), cells: [] };
}

function flip(position: MemoryPosition, card: number): MemoryPosition {
  const { cards, owners, turn } = position;
  const first = firstCard(position);
  const next = { ...position, flips: position.flips + 1 };
  if (first === undefined) return { ...next, up: [card] };
  if (cards[first] !== cards[card]) return { ...next, up: [first, card], turn: otherSeat(turn) };
  return { ...next, up: [], owners: owners.with(first, turn).with(card, turn) };
}

/** A move is a card's index, row by row from the top left. */
export const memory: Game<MemoryPosition, number> = {
  ...facts,
  startVaries: true,
  start: (random) => ({
    cards: shuffled([...FACES, ...FACES], random),
    owners: CARDS.map(() => null),
    up: [],
    turn: 0,
    flips: 0,
  }),
  turn: ({ turn }) => turn,
  legalMoves: (position) =>
    outcome(position)
      ? []
      : CARDS.filter((card) => position.owners[card] === null && card !== firstCard(position)),
  play: flip,
  outcome,
  view: (position) => ({
    ...position,
    cards: position.cards.map((face, card) =>
      position.owners[card] !== null || position.up.includes(card) ? face : null,
    ),
  }),
  pause: (position) => (isMiss(position) ? MISS_PAUSE : 0),
  board: ({ cards }) => cards,
};
