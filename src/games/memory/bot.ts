import type { Bot, Thinking } from '../bot';
import type { Opponent } from '../game';
import { pick } from '../random';
import { COLS } from './layout';
import { firstCard, memory } from './rules';
import type { Face, MemoryPosition } from './rules';

interface Recall {
  /** The chance of recalling a card halves in this many flips. */
  halfLife: number;
  /** Even a card that was only just shown slips its mind with this chance. */
  slipChance: number;
  /** With this chance it reaches for a card that it recalls, and turns the one beside it. */
  mixUpChance: number;
}

const RECALL: Partial<Record<Opponent, Recall>> = {
  chick: { halfLife: 1.2, slipChance: 0.35, mixUpChance: 0.3 },
  cat: { halfLife: 2.2, slipChance: 0.25, mixUpChance: 0.25 },
  fennec: { halfLife: 4, slipChance: 0.2, mixUpChance: 0.2 },
  turtle: { halfLife: 7, slipChance: 0.15, mixUpChance: 0.15 },
  camel: { halfLife: 14, slipChance: 0.12, mixUpChance: 0.12 },
  falcon: { halfLife: 45, slipChance: 0.09, mixUpChance: 0.05 },
  owl: { halfLife: Infinity, slipChance: 0.06, mixUpChance: 0 },
};

function recall(
  position: MemoryPosition,
  { opponent, past, random }: Thinking<MemoryPosition>,
): Map<number, Face> {
  const { halfLife, slipChance } = RECALL[opponent]!;
  const seen = new Map<number, { face: Face; age: number }>();
  for (const { cards, up, flips } of [...past, position])
    for (const card of up) seen.set(card, { face: cards[card]!, age: position.flips - flips });
  const known = new Map<number, Face>();
  for (const [card, { face, age }] of seen)
    if (position.owners[card] === null && random() < (1 - slipChance) * 0.5 ** (age / halfLife))
      known.set(card, face);
  return known;
}

const areNeighbours = (a: number, b: number): boolean =>
  Math.abs((a % COLS) - (b % COLS)) + Math.abs(Math.floor(a / COLS) - Math.floor(b / COLS)) === 1;

export default function memoryBot(): Bot<MemoryPosition, number> {
  return {
    choose(position, thinking) {
      const { opponent, random } = thinking;
      const known = recall(position, thinking);
      const cards = memory.legalMoves(position);
      const first = firstCard(position);
      const hasPartner = (card: number): boolean =>
        first === undefined
          ? cards.some((other) => other !== card && known.get(other) === known.get(card))
          : known.get(card) === position.cards[first];
      const paired = cards.filter((card) => known.has(card) && hasPartner(card));
      if (paired.length === 0) {
        const unknown = cards.filter((card) => !known.has(card));
        return pick(unknown.length > 0 ? unknown : cards, random);
      }
      const wanted = pick(paired, random);
      const beside = cards.filter((card) => areNeighbours(card, wanted));
      return beside.length > 0 && random() < RECALL[opponent]!.mixUpChance ? pick(beside, random) : wanted;
    },
  };
}
