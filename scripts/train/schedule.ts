import type { Variant } from '../../src/games/backgammon/position';

export interface Stage {
  games: number;
  triesEveryRoll: boolean;
  /** Each sample is studied about this many times. */
  repeats: number;
  /** A batch is drawn from this many of the latest samples. */
  latest: number;
  /** The learning rate falls from the first to the second by the same factor with each game. */
  rates: [first: number, last: number];
}

/** Quick games teach most of the play. Slower ones, whose samples have no luck in them, then refine it. */
const stages = (quickGames: number, slowGames: number): Stage[] => [
  { games: quickGames / 20, triesEveryRoll: false, repeats: 4, latest: 50_000, rates: [1e-3, 1e-3] },
  { games: quickGames, triesEveryRoll: false, repeats: 3, latest: 300_000, rates: [1e-3, 2e-4] },
  { games: slowGames, triesEveryRoll: true, repeats: 40, latest: 600_000, rates: [5e-4, 1e-5] },
];

export const SCHEDULES: Record<Variant, Stage[]> = {
  standard: stages(400_000, 60_000),
  mahbousa: stages(100_000, 6000),
  thirtyOne: stages(120_000, 10_000),
};

/** In self-play the largest win is worth this much more than a plain one. ٣١ serves both single games and matches. */
export const STAKES: Record<Variant, number> = { standard: 1, mahbousa: 1, thirtyOne: 3 };
