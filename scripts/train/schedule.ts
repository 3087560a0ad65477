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

/** The first games are learnt from at once, since each makes the play of the ones before it out of date. */
const OPENING: Stage = {
  games: 20_000,
  triesEveryRoll: false,
  repeats: 4,
  latest: 50_000,
  rates: [1e-3, 1e-3],
};

const quickStage = (games: number, lastRate: number): Stage => ({
  games,
  triesEveryRoll: false,
  repeats: 3,
  latest: 300_000,
  rates: [1e-3, lastRate],
});

/** One roll decides much in عادة, so there it pays to end with slow games, whose samples have no luck in them. */
export const SCHEDULES: Record<Variant, Stage[]> = {
  standard: [
    OPENING,
    quickStage(400_000, 2e-4),
    { games: 60_000, triesEveryRoll: true, repeats: 40, latest: 600_000, rates: [5e-4, 1e-5] },
  ],
  mahbousa: [OPENING, quickStage(250_000, 2e-5)],
  thirtyOne: [OPENING, quickStage(200_000, 2e-5)],
};

/** In self-play the largest win is worth this much more than a plain one. ٣١ serves both single games and matches. */
export const STAKES: Record<Variant, number> = { standard: 1, mahbousa: 1, thirtyOne: 3 };
