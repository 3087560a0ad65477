// Target is the worked example of docs/adding-a-game.md. It is not in the catalogue, so only the tests play it.
import type { Facts } from '../game';

export const facts = {
  colors: ['red', 'yellow', 'green'],
  clocks: [[300, 5]],
  points: { online: 3, easy: 1, medium: 3, hard: 5 },
  ladder: { chick: 'easy', fennec: 'medium', owl: 'hard' },
  badges: { master: 'gifted' },
  options: { rounds: [3, 5], partners: [false, true] },
} as const satisfies Facts;
