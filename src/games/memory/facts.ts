import type { Facts } from '../game';

export const facts = {
  colors: ['red', 'yellow', 'green', 'blue'],
  tableSizes: [2, 3, 4],
  clocks: [
    [120, 2],
    [300, 5],
  ],
  points: { online: 3, easy: 1, medium: 3, hard: 5 },
  ladder: {
    chick: 'easy',
    cat: 'easy',
    fennec: 'medium',
    turtle: 'medium',
    camel: 'medium',
    falcon: 'hard',
    owl: 'hard',
  },
  isLiveOnly: true,
  badges: { master: 'memoryPro' },
} as const satisfies Facts;
