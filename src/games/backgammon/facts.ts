import type { Facts } from '../game';

export const facts = {
  colors: ['white', 'black'],
  clocks: [[300, 5]],
  points: { online: 3, easy: 1, medium: 3, hard: 5, expert: 8 },
  ladder: { chick: 'easy', cat: 'easy', fennec: 'medium', camel: 'medium', falcon: 'hard', owl: 'expert' },
  dealPicksStarter: true,
  badges: { master: 'gifted' },
  options: { variant: ['standard', 'mahbousa', 'thirtyOne'], matchTo: [1, 3, 5, 31] },
} as const satisfies Facts;
