// What the server and the pages both know of tournaments, apart from their calls.
import { DAY, MINUTE, SECOND } from './constants';

export const FORMATS = ['arena', 'swiss', 'roundRobin', 'knockout'] as const;
export type FormatName = (typeof FORMATS)[number];

export const TOURNAMENT_LIMITS = {
  players: 1000,
  roundRobinPlayers: 20,
  minutes: 180,
  rounds: 15,
  games: 100_000,
  /** For one host, not yet finished. */
  open: 10,
  /** How far ahead a start may be set, and how long one that nobody starts is kept. */
  wait: 30 * DAY,
  /** The longest that one may run, or stay paused. */
  length: DAY,
  /** How long after its end the host still sees the names of guests who have been erased for being away. */
  keptNames: 365 * DAY,
} as const;

export const TOURNAMENT_DEFAULTS = { minutes: 20, rounds: 5 } as const;

export const TOURNAMENT_TIMES = {
  firstMove: 30 * SECOND,
  betweenRounds: 10 * SECOND,
  /** Before a player's next game outside of rounds, so that they see how the last one ended, and the standings. */
  breather: 5 * SECOND,
  /** How long two who have just met wait in an arena for someone else. */
  patience: 10 * SECOND,
  /** How long a round waits when most are paused, as after a room has lost its network. */
  forReturns: MINUTE,
} as const;
