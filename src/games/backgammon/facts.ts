import type { Facts } from '../game';

export const facts = {
  colors: ['white', 'black'],
  clocks: [
    [300, 5],
    [600, 10],
    [1200, 15],
  ],
  longerClocks: { by: 'matchTo', to: { 3: [600, 10], 5: [600, 10], 31: [1200, 15] } },
  points: { online: 3, easy: 1, medium: 3, hard: 5, expert: 8 },
  ladder: { chick: 'easy', cat: 'easy', fennec: 'medium', camel: 'medium', falcon: 'hard', owl: 'expert' },
  dealPicksStarter: true,
  review: 'equity',
  badges: { master: 'tawlaMaster' },
  options: { variant: ['standard', 'mahbousa', 'thirtyOne'], matchTo: [1, 3, 5, 31] },
  narrowedOptions: {
    matchTo: { by: 'variant', to: { standard: [1, 3, 5], mahbousa: [1, 3, 5], thirtyOne: [1, 31] } },
  },
} as const satisfies Facts;
