import { LANGUAGES } from '../games/game';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export { LANGUAGES };
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_FOLDERS = { en: 'english', ar: 'arabic' } as const;
export const isLanguage = (value: unknown): value is Language => LANGUAGES.includes(value as Language);
export const directionOf = (language: Language): 'rtl' | 'ltr' => (language === 'ar' ? 'rtl' : 'ltr');

export const PERIODS = ['daily', 'weekly', 'monthly'] as const;
export type Period = (typeof PERIODS)[number];
export const LEADERBOARD_PERIODS = [...PERIODS, 'all'] as const;
export type LeaderboardPeriod = (typeof LEADERBOARD_PERIODS)[number];

/** Who moves first in a private room, as its host puts it. */
export const SIDES = ['first', 'second', 'random'] as const;
export type Side = (typeof SIDES)[number];

export const LIMITS = {
  httpBodyBytes: 16 * 1024,
  socketMessageBytes: 8 * 1024,
  socketEventsPerSecond: 50,
  /** On each server, as is the next. */
  socketsPerAccount: 20,
  accountEventsPerSecond: 100,
  emailLength: 254,
  leaderboardRows: 100,
  notifications: 100,
  gamesPerPage: 10,
  liveGames: 24,
  recentGames: 12,
  seeks: 24,
} as const;

export const LIFETIMES = {
  accessToken: 15 * MINUTE,
  login: 30 * DAY,
  confirmLink: DAY,
  resetLink: 30 * MINUTE,
  unconfirmedAccount: 7 * DAY,
  idleGuest: 30 * DAY,
  sharedPuzzle: 365 * DAY,
  waitingRoom: DAY,
  unplayedRoom: 7 * DAY,
} as const;

/** More than any game of chess that is worth studying, and few enough to replay at once. */
export const MOST_ANALYSED_MOVES = 600;

export const MAIL_COOLDOWN = MINUTE;

/** For a search that names no clock. */
export const RANDOM_GAME_CLOCK = { initial: 5 * MINUTE, increment: 5 * SECOND } as const;
/** The bounds of any clock, in seconds. */
export const CLOCK_BOUNDS = { initial: [10, 3600], increment: [0, 60] } as const;
/** A random game is called off if either side takes this long over its first move. */
export const FIRST_MOVE_LIMIT = 2 * MINUTE;
/** The most one move may take in a room with no clock. */
export const MOVE_LIMIT = 10 * MINUTE;

/** Wins a day, in each game, that score and count toward badges. */
export const DAILY_WIN_LIMITS = { private: 10, random: 10, computer: 20 } as const;

/** Midnight does not take a daily puzzle from someone who has begun it, until this long after. */
export const PUZZLE_OVERTIME = HOUR;

/** No 0, O, 1, I or L: codes are read aloud and copied from other people's screens. */
export const ROOM_CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const ROOM_CODE_LENGTH = 6;
export const ROOM_ID_LENGTH = 12;

/** The interface's pauses. */
export const DELAYS = {
  toast: 1500,
  afterRegister: 2500,
  afterForgot: 2500,
  afterReset: 2000,
  beforeConfirm: 2000,
  afterConfirm: 3000,
  notifications: 1200,
  copied: 1500,
  leave: 300,
  vibration: 50,
  reconnect: 1000,
} as const;

/** All that players can say to each other. There is no free text, so there is nothing to moderate. */
export const REACTIONS = ['luck', 'nice', 'oops', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];
