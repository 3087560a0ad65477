import type { Facts } from '../game';

export const facts = {
  colors: ['white', 'black'],
  clocks: [
    [60, 0],
    [180, 2],
    [300, 5],
    [600, 5],
    [900, 10],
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
  ratings: {
    chick: 700,
    cat: 1000,
    fennec: 1200,
    turtle: 1500,
    camel: 1700,
    oryx: 2000,
    falcon: 2300,
    owl: 2400,
  },
  badges: { master: 'chessGrandmaster' },
  review: 'estimated',
  puzzles: { daily: [2, 2, 3], easy: [1], medium: [2], hard: [3] },
} as const satisfies Facts;
