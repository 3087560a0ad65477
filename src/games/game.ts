/** Seats are numbered from 0. Each game gives them its own names, such as red and yellow. */
export type Seat = number;

/** The seats of a game for two, and the one that faces a given seat. */
export const TWO_SEATS = [0, 1] as const;
export const otherSeat = (seat: Seat): 0 | 1 => (seat === 0 ? 1 : 0);

/** Chance moves like a player: a roll of the dice is a move, which the server draws and stores like any other. */
export const CHANCE = -1;
/** A seat, or `CHANCE`. */
export type Mover = number;

export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export const PUZZLE_KINDS = ['daily', 'easy', 'medium', 'hard'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const LANGUAGES = ['en', 'ar'] as const;

export type OptionValue = string | number | boolean;

/** What players settle before a game, beside its clock. Each game declares its own. */
export interface Options {
  language?: (typeof LANGUAGES)[number];
  [name: string]: OptionValue | undefined;
}

/** Returns a number in [0, 1), like Math.random. */
export type Random = () => number;

export type Coordinates = readonly [row: number, col: number];

export interface Outcome {
  /** The place of each seat, from 1. Partners share a place, and in a draw everyone has the same one. */
  places: readonly number[];
  /** The cells that decided it, if any did. */
  cells: Coordinates[];
  /** How, in a game that can be won or drawn in more than one way. */
  detail?: string;
}

/** What any page may need to know of a game, without loading its rules. */
export interface Facts {
  /** One name for each seat. */
  readonly colors: readonly [string, string, ...string[]];
  /** What a win is worth online, and against each computer level the game offers. */
  readonly points: { readonly online: number } & { readonly [L in Level]?: number };
  /** What the site offers for a public game: up to three, as seconds each and seconds added for a move. */
  readonly clocks: readonly (readonly [initial: number, increment: number])[];
  /** Badge types: `master` for ten wins, `hardWin` for beating the computer on hard or above. */
  readonly badges: { readonly master: string; readonly hardWin?: string };
  /** Only in a solved game: the seats from which a flawless player beats the perfect level. */
  readonly winnableFrom?: readonly Seat[];
  /** Whether the players see a start that may favour one of them. */
  readonly showsDeal?: true;
  /** The values that each option may have. The first is the default, but `language` defaults to the player's own. */
  readonly options?: Readonly<Record<string, readonly OptionValue[]>>;
  /** Whether a start needs data that only the bot has. The bot must then be able to `deal`, and `start` is only a blank. */
  readonly isDealtByBot?: true;
  /** An exact review needs a bot that can `weigh`, and an estimated one a bot that can `estimate`. */
  readonly review?: 'exact' | 'estimated';
  /** In an exact review, what explains a loss: threats on a grid, or the balance of heaps. */
  readonly turnsOn?: 'threats' | 'balance';
  /** The moves in which each kind of puzzle may be won. Its bot must be able to `compose` them. */
  readonly puzzles?: Readonly<Record<PuzzleKind, readonly number[]>>;
}

/**
 * A game's rules. Positions and moves are plain JSON, and no method changes its arguments.
 * A game with secrets has a `View` type, which its `Position` extends. The server gives a method that takes a view the
 * whole position, while browsers and bots give it only what their seat may see.
 */
export interface Game<Position = unknown, Move = unknown, View = Position> extends Facts {
  readonly startVaries?: true;
  /** Seat 0 is the first seat to move. Where the start varies, it should be one that `favoured` can win. */
  start(random: Random, favoured?: Seat, options?: Options): Position;
  /** The team of each seat, in a game that has partners. Otherwise everyone plays for themselves. */
  teams?(start: Position): readonly number[];
  turn(view: View): Mover;
  /** Empty once the game is over, and on the turn of chance. With `findMove`, it may be only some of them. */
  legalMoves(view: View): Move[];
  /** Where listing every move is too slow a way to check one: the game's own copy of an untrusted move, if it is legal. */
  findMove?(view: View, wanted: unknown): Move | undefined;
  /** The move of chance, such as a roll of the dice or a drawn tile. It is asked for only when `turn` is `CHANCE`. */
  chanceMove?(position: Position, random: Random): Move;
  /** A move that the server makes for the seat whose turn it is, because there is nothing to choose. */
  forcedMove?(view: View): Move | undefined;
  /** The move must be one of `legalMoves`, or have come from `chanceMove`. */
  play(position: Position, move: Move): Position;
  /** Where a legal move may be a try that fails: whether the last one did not. */
  wasAccepted?(view: View): boolean;
  /** Null while the game goes on. */
  outcome(view: View): Outcome | null;
  /** Where a side can be left with no way to win. The other's resignation or running out of time is then a draw. */
  canStillWin?(view: View, seat: Seat): boolean;
  /** Only in a game with secrets: what a seat may see of a position. A null seat is a watcher. Players and bots are given nothing else. */
  view?(position: Position, seat: Seat | null): View;
  /** Only in a game with secret moves: what a seat may see of one. */
  viewMove?(move: Move, seat: Seat | null): Move;
  /**
   * Where a start holds much that only play needs: as much of it as replays the game that has ended in this position.
   * A game with no result is in nobody's history, so nothing is needed for looking back on it.
   */
  startToKeep?(last: Position, hasResult: boolean): Position;
  /** How many milliseconds a position stays on show before the next move is made. */
  pause?(view: View): number;
  /** What the API calls the board, where that is only part of the position. */
  board?(view: View): unknown;
  /** The position in Forsyth–Edwards Notation, for a game that has it. */
  fen?(position: Position): string;
  /** In a game with a review: an untrusted position, or null if it cannot be played from. */
  setUp?(position: unknown): Position | null;
  /** For `play-vs-ai`: the position that has this board, or null if play cannot reach it. */
  fromBoard?(board: unknown): Position | null;
}

export const seatsOf = (game: Facts): Seat[] => game.colors.map((_, seat) => seat);

export const colorOf = <Color>(game: { colors: readonly Color[] }, seat: Seat): Color => game.colors[seat]!;

/** Searches, challenges, tournaments, rematches and offers of a draw are only for games of two. */
export const isForTwo = (game: Facts): boolean => game.colors.length === 2;

export const levelsOf = (game: Facts): Level[] => LEVELS.filter((level) => level in game.points);

/** A solved game has a perfect level. */
export const isSolved = (game: Facts): boolean => game.winnableFrom !== undefined;

export const boardOf = <P>(game: Game<P>, position: P): unknown =>
  game.board ? game.board(position) : position;

export const seenBy = <P>(game: Game<P>, position: P, seat: Seat | null): P =>
  game.view ? game.view(position, seat) : position;
