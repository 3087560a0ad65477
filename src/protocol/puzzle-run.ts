import { MINUTE } from './constants';

/** A run ends when its time is up, at this many misses, or after this many puzzles. */
export const RUN = { time: 3 * MINUTE, misses: 3, puzzles: 40 };
