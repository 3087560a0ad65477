import { LANGUAGES } from '../game';
import type { Facts } from '../game';

export const facts = {
  colors: ['red', 'yellow'],
  clocks: [
    [60, 5],
    [120, 5],
    [300, 5],
  ],
  points: { online: 3, easy: 1, medium: 3, hard: 5 },
  ladder: {
    chick: 'easy',
    cat: 'easy',
    fennec: 'medium',
    turtle: 'medium',
    camel: 'medium',
    oryx: 'hard',
    falcon: 'hard',
    owl: 'hard',
  },
  badges: { master: 'wordWizard' },
  showsDeal: true,
  options: { language: LANGUAGES },
  isDealtByBot: true,
} as const satisfies Facts;
