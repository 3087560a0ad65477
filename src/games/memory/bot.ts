import type { Bot, Thinking } from '../bot';
import { pick } from '../random';
import { firstCard, memory } from './rules';
import type { Face, MemoryPosition } from './rules';

/**
 * Each level remembers the last `flips` flips, and forgets any one of those cards with the chance
 * `forgetChance`.
 */
const RECALL = {
  easy: { flips: 3, forgetChance: 0.4 },
  medium: { flips: 10, forgetChance: 0.2 },
  hard: { flips: Infinity, forgetChance: 0.08 },
};

function recall(
  position: MemoryPosition,
  { level, past, random }: Thinking<MemoryPosition>,
): Map<number, Face> {
  const { flips, forgetChance } = RECALL[level === 'easy' || level === 'medium' ? level : 'hard'];
  const seen = new Map<number, Face>();
  for (const { cards, up } of [...past, position].slice(-flips))
    for (const card of up) seen.set(card, cards[card]!);
  return new Map([...seen].filter(([card]) => position.owners[card] === null && random() >= forgetChance));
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
