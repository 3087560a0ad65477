import type { Facts } from '../game';

export const facts = {
  colors: ['white', 'black'],
  clocks: [
    [180, 2],
    [300, 5],
    [600, 5],
  ],
  points: { online: 5, easy: 1, medium: 3, hard: 5, expert: 10 },
  ladder: {
    chick: 'easy',
    cat: 'easy',
    fennec: 'medium',
    turtle: 'medium',
    camel: 'hard',
    oryx: 'hard',
    falcon: 'expert',
    owl: 'expert',
  },
  badges: { master: 'chessGrandmaster' },
  review: 'estimated',
  puzzles: { daily: [2, 2, 3], easy: [1], medium: [2], hard: [3] },
} as const satisfies Facts;
