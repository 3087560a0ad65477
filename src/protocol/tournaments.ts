// The server and the pages share these facts about tournaments. The calls are in http/tournaments.ts.
import { DAY, MINUTE, SECOND } from './constants';

export const FORMATS = ['arena', 'swiss', 'roundRobin', 'knockout'] as const;
export type FormatName = (typeof FORMATS)[number];

export const TOURNAMENT_LIMITS = {
  players: 1000,
  roundRobinPlayers: 20,
  minutes: 180,
  rounds: 15,
  games: 100_000,
  /** How many unfinished tournaments one host may have. */
  open: 10,
  /** How far ahead a start may be set, and how long a tournament that nobody starts is kept. */
  wait: 30 * DAY,
  /** The longest that a tournament may run, or stay paused. */
  length: DAY,
  /** How long after its end the host still sees the names of guests who have been erased for being away. */
  keptNames: 365 * DAY,
} as const;

export const TOURNAMENT_DEFAULTS = { minutes: 20, rounds: 5 } as const;

export const TOURNAMENT_TIMES = {
  firstMove: 30 * SECOND,
  betweenRounds: 10 * SECOND,
  /**
   * The pause before a player's next game outside of rounds, so that they see the last result and the
   * standings.
   */
  breather: 5 * SECOND,
  /** How long two players who have just met wait in an arena for another opponent. */
  patience: 10 * SECOND,
  /** How long a round waits when most players are paused, as after a classroom has lost its network. */
  forReturns: MINUTE,
} as const;
