import type { Facts } from '../game';

export const facts = {
  colors: ['red', 'yellow'],
  clocks: [
    [60, 2],
    [180, 2],
    [300, 5],
  ],
  points: { online: 5, easy: 1, medium: 3, hard: 5, perfect: 10 },
  ladder: {
    chick: 'easy',
    cat: 'easy',
    fennec: 'medium',
    turtle: 'medium',
    camel: 'hard',
    oryx: 'hard',
    falcon: 'hard',
    owl: 'perfect',
  },
  usualHard: 'oryx',
  badges: { master: 'connect4Master', hardWin: 'gifted' },
  winnableFrom: [0],
  review: 'exact',
  lossExplainedBy: 'threats',
  puzzles: { daily: [3, 4], easy: [2], medium: [3, 4], hard: [5, 6] },
} as const satisfies Facts;
