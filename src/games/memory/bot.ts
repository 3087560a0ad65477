import type { Bot, Thinking } from '../bot';
import { pick } from '../random';
import { firstCard, memory } from './rules';
import type { Face, MemoryPosition } from './rules';

/** How many flips back each level remembers, and how often a card slips its mind all the same. */
const RECALL = {
  easy: { flips: 3, slip: 0.4 },
  medium: { flips: 10, slip: 0.2 },
  hard: { flips: Infinity, slip: 0.08 },
};

function recall(
  position: MemoryPosition,
  { level, past, random }: Thinking<MemoryPosition>,
): Map<number, Face> {
  const { flips, slip } = RECALL[level === 'easy' || level === 'medium' ? level : 'hard'];
  const seen = new Map<number, Face>();
  for (const { cards, up } of [...past, position].slice(-flips))
    for (const card of up) seen.set(card, cards[card]!);
  return new Map([...seen].filter(([card]) => position.owners[card] === null && random() >= slip));
}

export default function memoryBot(): Bot<MemoryPosition, number> {
  return {
    choose(position, thinking) {
      const known = recall(position, thinking);
      const cards = memory.legalMoves(position);
      const first = firstCard(position);
      const hasPartner = (card: number): boolean =>
        first === undefined
          ? cards.some((other) => other !== card && known.get(other) === known.get(card))
          : known.get(card) === position.cards[first];
      const paired = cards.filter((card) => known.has(card) && hasPartner(card));
      const unknown = cards.filter((card) => !known.has(card));
      return pick([paired, unknown].find((choices) => choices.length > 0) ?? cards, thinking.random);
    },
  };
}
