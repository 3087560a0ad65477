import type { Facts } from '../game';

export const facts = {
  colors: ['red', 'yellow'],
  clocks: [
    [60, 2],
    [180, 2],
    [300, 5],
  ],
  // The perfect level earns no more than hard, since the winning method is easy to learn.
  points: { online: 3, easy: 1, medium: 3, hard: 5, perfect: 5 },
  ladder: {
    chick: 'easy',
    cat: 'easy',
    fennec: 'medium',
    turtle: 'medium',
    camel: 'medium',
    oryx: 'hard',
    falcon: 'hard',
    owl: 'perfect',
  },
  usualHard: 'oryx',
  badges: { master: 'nimStrategist' },
  winnableFrom: [0, 1],
  showsDeal: true,
  review: 'exact',
  lossExplainedBy: 'balance',
} as const satisfies Facts;
