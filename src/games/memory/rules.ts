import { firstSeats } from '../game';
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
/** Players who never find a pair must not fill the database. */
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
  /** A game of two leaves this out. */
  seats?: number;
}

const seatCount = ({ seats = 2 }: MemoryPosition): number => seats;

export const pairsOf = ({ owners }: MemoryPosition, seat: Seat): number =>
  owners.filter((owner) => owner === seat).length / 2;

export const isMiss = ({ up }: MemoryPosition): boolean => up.length === 2;

/** Returns the card that is face up and waiting for its pair. */
export const firstCard = ({ up }: MemoryPosition): number | undefined =>
  up.length === 1 ? up[0] : undefined;

function outcome(position: MemoryPosition): Outcome | null {
  if (position.owners.includes(null) && position.flips < MOST_FLIPS) return null;
  return {
    places: placesByScore(firstSeats(seatCount(position)).map((seat) => pairsOf(position, seat))),
    cells: [],
  };
}

function flip(position: MemoryPosition, card: number): MemoryPosition {
  const { cards, owners, turn } = position;
  const first = firstCard(position);
  const next = { ...position, flips: position.flips + 1 };
  if (first === undefined) return { ...next, up: [card] };
  if (cards[first] !== cards[card])
    return { ...next, up: [first, card], turn: (turn + 1) % seatCount(position) };
  return { ...next, up: [], owners: owners.with(first, turn).with(card, turn) };
}

const view = (position: MemoryPosition): MemoryPosition => ({
  ...position,
  cards: position.cards.map((face, card) =>
    position.owners[card] !== null || position.up.includes(card) ? face : null,
  ),
});

/** A move is a card's index, row by row from the top left. */
export const memory: Game<MemoryPosition, number> = {
  ...facts,
  startVaries: true,
  start: (random, _favoured, { seats = 2 } = {}) => ({
    cards: shuffled([...FACES, ...FACES], random),
    owners: CARDS.map(() => null),
    up: [],
    turn: 0,
    flips: 0,
    ...(seats > 2 && { seats }),
  }),
  seatCount,
  turn: ({ turn }) => turn,
  legalMoves: (position) =>
    outcome(position)
      ? []
      : CARDS.filter((card) => position.owners[card] === null && card !== firstCard(position)),
  play: flip,
  outcome,
  view,
  shownBy: ({ cards }, card) => cards[card],
  playOnView: (seen, card, face) => view(flip({ ...seen, cards: seen.cards.with(card, face as Face) }, card)),
  pause: (position) => (isMiss(position) ? MISS_PAUSE : 0),
  board: ({ cards }) => cards,
};
