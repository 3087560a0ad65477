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

const PERIODS = ['daily', 'weekly', 'monthly'] as const;
export type Period = (typeof PERIODS)[number];
export const LEADERBOARD_PERIODS = [...PERIODS, 'all'] as const;
export type LeaderboardPeriod = (typeof LEADERBOARD_PERIODS)[number];

/** Says when the host of a private room moves. */
export const SIDES = ['first', 'second', 'random'] as const;
export type Side = (typeof SIDES)[number];

export const LIMITS = {
  passkeys: 10,
  httpBodyBytes: 16 * 1024,
  socketMessageBytes: 8 * 1024,
  socketEventsPerSecond: 50,
  /** This limit and the next apply on each server separately. */
  socketsPerAccount: 20,
  accountEventsPerSecond: 100,
  emailLength: 254,
  leaderboardRows: 100,
  notifications: 100,
  gamesPerPage: 10,
  liveGames: 24,
  recentGames: 12,
  seeks: 24,
  gamesOverDays: 50,
  searchesOverDays: 5,
  pushDevices: 10,
} as const;

export const LIFETIMES = {
  accessToken: 15 * MINUTE,
  login: 30 * DAY,
  /** A card's login on a shared computer lasts a school day at most. */
  sharedLogin: 8 * HOUR,
  releasedCard: 30 * DAY,
  confirmLink: DAY,
  resetLink: 30 * MINUTE,
  deviceLink: 10 * MINUTE,
  unconfirmedAccount: 7 * DAY,
  idleGuest: 30 * DAY,
  sharedPuzzle: 365 * DAY,
  waitingRoom: DAY,
  waitingRoomOverDays: 7 * DAY,
  /** A game between friends is abandoned this long after its days have run out. */
  overdueGame: 30 * DAY,
  unplayedRoom: 7 * DAY,
} as const;

/** The limit is more than any game of chess that is worth studying, and few enough to replay at once. */
export const MOST_ANALYSED_MOVES = 600;

export const MAIL_COOLDOWN = MINUTE;

/** A search for a random opponent gets this clock if it names none. */
export const RANDOM_GAME_CLOCK = { initial: 5 * MINUTE, increment: 5 * SECOND } as const;
/** The bounds of any clock, in seconds. */
export const CLOCK_BOUNDS = { initial: [10, 3600], increment: [0, 60] } as const;
/** A random game is called off if either side takes this long over its first move. */
export const FIRST_MOVE_LIMIT = 2 * MINUTE;
/** A live game with no clock stops being live when a move, or a player's absence, has lasted this long. */
export const MOVE_LIMIT = 10 * MINUTE;

export const DAYS_PER_MOVE = [1, 3, 7] as const;
export type DaysPerMove = (typeof DAYS_PER_MOVE)[number];
/** A live game that is put off until later gets this many days for each move. */
export const USUAL_DAYS_PER_MOVE = 3;

/** Only this many wins a day, in each game, score points and count toward badges. */
export const DAILY_WIN_LIMITS = { private: 10, random: 10, computer: 20 } as const;

/** A player who has begun a daily puzzle can still finish it for this long after midnight. */
export const PUZZLE_OVERTIME = HOUR;

/**
 * The alphabet has no 0, O, 1, I or L, because codes are read aloud and copied from other people's screens.
 */
export const ROOM_CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const ROOM_CODE_LENGTH = 6;
export const ROOM_ID_LENGTH = 12;

/** How long the interface pauses at various points, in milliseconds. */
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

/** Players can say only these things to each other. With no free text, there is nothing to moderate. */
export const REACTIONS = ['luck', 'nice', 'oops', 'thanks', 'yourTurn', 'mercy'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** These are the limits at a table: a live game of more than two, or one in which the computer has a seat. */
export const TABLE = {
  publicTurn: 20 * SECOND,
  privateTurn: MINUTE,
  /** The computer takes over from someone who misses this many turns running. */
  missedTurns: 3,
  /** A search that allows it is filled with the computer after this long. */
  waitForPeople: 15 * SECOND,
} as const;

/** This many watchers may wait to play next in one room. */
export const MOST_NEXT_UP = 12;

/** A bot's move waits this long after a roll or another bot's move, so that each can be followed. */
export const FOLLOW_ON_GAP = 800;

/** A page comes with a hash of the site's settings in this header, so the service worker can tell that they changed. */
export const SETTINGS_HEADER = 'dorak-settings';
