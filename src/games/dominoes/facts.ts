import type { Facts } from '../game';

export const facts = {
  colors: ['red', 'yellow', 'green', 'blue'],
  tableSizes: [2, 3, 4],
  clocks: [[300, 5]],
  points: { online: 3, easy: 1, medium: 3, hard: 5 },
  ladder: { chick: 'easy', fennec: 'medium', camel: 'medium', owl: 'hard' },
  dealPicksStarter: true,
  showsDeal: true,
  badges: { master: 'dominoMaster' },
  options: { goal: [101, 51] },
} as const satisfies Facts;
