import type { Tally } from '../../protocol/badges';

/** A total that a stored tally lacks is zero, so adding one needs no migration. */
export const readTally = (json: string): Tally => ({
  score: 0,
  streak: 0,
  losses: 0,
  onlineGames: 0,
  wins: {},
  hardWins: {},
  results: {},
  ...(JSON.parse(json) as Partial<Tally>),
});
