/** Seats are numbered; each game gives them its own names, such as red and yellow. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Returns a number in [0, 1), like Math.random. */
export type Random = () => number;

export type Coordinates = readonly [row: number, col: number];

export interface Outcome {
  /** Null is a draw. */
  winner: Seat | null;
  /** The cells that decided it. */
  cells: Coordinates[];
}

/** A game's rules. Positions and moves are plain JSON, and no method changes its arguments. */
export interface Game<Position = unknown, Move = unknown, Board = unknown> {
  readonly colors: readonly [string, string];
  /** What a win is worth online, and against each computer level the game offers. */
  readonly points: { readonly online: number } & { readonly [L in Level]?: number };
  /** Badge types: `master` for ten wins, `hardWin` for beating the computer on hard. */
  readonly badges: { readonly master: string; readonly hardWin?: string };
  start(random: Random): Position;
  turn(position: Position): Seat;
  /** Empty once the game is over. */
  legalMoves(position: Position): Move[];
  /** The move must be one of `legalMoves`. */
  play(position: Position, move: Move): Position;
  /** Null while the game goes on. */
  outcome(position: Position): Outcome | null;
  /** What a seat may see, or with null a watcher. */
  view(position: Position, seat: Seat | null): Board;
  /** For games with nothing hidden: the position that shows this board, or null if play cannot reach it. */
  fromBoard?(board: unknown): Position | null;
}

export interface Thinking {
  level: Level;
  random: Random;
  /** Turns true when the bot has to answer with the best it has. */
  outOfTime: () => boolean;
}

export interface Bot<Position = unknown, Move = unknown> {
  choose(position: Position, thinking: Thinking): Move;
}

export const levelsOf = (game: Game): Level[] => LEVELS.filter((level) => level in game.points);

export const sameJson = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** The game's own copy of an untrusted move, or undefined if it is not legal here. */
export function findLegalMove<P, M>(game: Game<P, M>, position: P, move: unknown): M | undefined {
  return game.legalMoves(position).find((legal) => sameJson(legal, move));
}

export function replay<P, M>(game: Game<P, M>, start: P, moves: readonly M[]): P {
  return moves.reduce((position, move) => game.play(position, move), start);
}
