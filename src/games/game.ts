/** Seats are numbered; each game gives them its own names, such as red and yellow. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export const PUZZLE_KINDS = ['daily', 'easy', 'medium', 'hard'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const LANGUAGES = ['en', 'ar'] as const;

/** What players settle before a game, beside its clock. */
export interface Options {
  language: (typeof LANGUAGES)[number];
}

/** Returns a number in [0, 1), like Math.random. */
export type Random = () => number;

export type Coordinates = readonly [row: number, col: number];

export interface Outcome {
  /** Null is a draw. */
  winner: Seat | null;
  /** The cells that decided it, if any did. */
  cells: Coordinates[];
  /** How, in a game that can be won or drawn in more than one way. */
  detail?: string;
}

/** What any page may need to know of a game, without loading its rules. */
export interface Facts {
  readonly colors: readonly [string, string];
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
  /** Whether it is played in a language. Its bot must then be able to `deal`, and `start` is only a blank. */
  readonly hasOptions?: true;
  /** An exact review needs a bot that can `weigh`, and an estimated one a bot that can `estimate`. */
  readonly review?: 'exact' | 'estimated';
  /** In an exact review, what explains a loss: threats on a grid, or the balance of heaps. */
  readonly turnsOn?: 'threats' | 'balance';
  /** The moves in which each kind of puzzle may be won. Its bot must be able to `compose` them. */
  readonly puzzles?: Readonly<Record<PuzzleKind, readonly number[]>>;
}

/** A game's rules. Positions and moves are plain JSON, and no method changes its arguments. */
export interface Game<Position = unknown, Move = unknown> extends Facts {
  readonly startVaries?: true;
  /** Seat 0 moves first. Where the start varies, it should be one that `favoured` can win. */
  start(random: Random, favoured?: Seat, options?: Options): Position;
  turn(position: Position): Seat;
  /** Empty once the game is over. With `findMove`, it may be only some of them. */
  legalMoves(position: Position): Move[];
  /** Where listing every move is too slow a way to check one: the game's own copy of an untrusted move, if it is legal. */
  findMove?(position: Position, wanted: unknown): Move | undefined;
  /** The move must be one of `legalMoves`. */
  play(position: Position, move: Move): Position;
  /** Where a legal move may be a try that fails: whether the last one did not. */
  wasAccepted?(position: Position): boolean;
  /** Null while the game goes on. */
  outcome(position: Position): Outcome | null;
  /** Where a side can be left with no way to win. The other's running out of time is then a draw. */
  canStillWin?(position: Position, seat: Seat): boolean;
  /**
   * Only in a game with secrets: the position without what a seat, or with null a watcher, may not see.
   * Players and bots are given nothing else, so every method but `play` must work on it.
   */
  conceal?(position: Position, seat: Seat | null): Position;
  /**
   * Where a start holds much that only play needs: as much of it as replays the game that has ended in this position.
   * A game with no result is in nobody's history, so nothing is needed for looking back on it.
   */
  startToKeep?(last: Position, hasResult: boolean): Position;
  /** How many milliseconds a position stays on show before the next move is made. */
  pause?(position: Position): number;
  /** What the API calls the board, where that is only part of the position. */
  board?(position: Position): unknown;
  /** The position in Forsyth–Edwards Notation, for a game that has it. */
  fen?(position: Position): string;
  /** In a game with a review: an untrusted position, or null if it cannot be played from. */
  setUp?(position: unknown): Position | null;
  /** For `play-vs-ai`: the position that has this board, or null if play cannot reach it. */
  fromBoard?(board: unknown): Position | null;
}

export const levelsOf = (game: Facts): Level[] => LEVELS.filter((level) => level in game.points);

/** A solved game has a perfect level. */
export const isSolved = (game: Facts): boolean => game.winnableFrom !== undefined;

export const boardOf = <P>(game: Game<P>, position: P): unknown =>
  game.board ? game.board(position) : position;

export const seenBy = <P>(game: Game<P>, position: P, seat: Seat | null): P =>
  game.conceal ? game.conceal(position, seat) : position;
