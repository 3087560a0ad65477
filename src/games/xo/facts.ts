import type { Facts } from '../game';

export const facts = {
  colors: ['X', 'O'],
  clocks: [
    [30, 1],
    [60, 2],
    [300, 5],
  ],
  points: { online: 3, easy: 1, medium: 3, hard: 5, perfect: 10 },
  ladder: { chick: 'easy', cat: 'easy', fennec: 'medium', camel: 'hard', owl: 'perfect' },
  badges: { master: 'xoChampion' },
  winnableFrom: [],
  review: 'exact',
  lossExplainedBy: 'threats',
} as const satisfies Facts;
