import type { Opponent, Options, Random } from './game';

export const VERDICTS = ['loss', 'draw', 'win'] as const;
/** A verdict is the result of best play by both sides, for the side to move. */
export type Verdict = (typeof VERDICTS)[number];

export const verdictOf = (score: number): Verdict => VERDICTS[Math.sign(score) + 1]!;

/** An option says what a move leads to with best play, for whoever makes it. */
export interface Option<Move = unknown> {
  move: Move;
  result: Verdict;
  /**
   * This counts the winner's moves from here, including this one if it is theirs. It is null in a draw and
   * beyond the horizon.
   */
  in: number | null;
}

/** No game lasts this many moves. */
const MAX_GAME_LENGTH = 100;

/** A higher number is better: the soonest win comes first, then a draw, then the latest loss. */
export const worthOf = (option: Option): number =>
  (VERDICTS.indexOf(option.result) - 1) * (2 * MAX_GAME_LENGTH - (option.in ?? MAX_GAME_LENGTH));

export function bestOf<Move>(options: readonly Option<Move>[]): Option<Move>[] {
  const most = Math.max(...options.map(worthOf));
  return options.filter((option) => worthOf(option) === most);
}

/** This is an engine's evaluation of a position, for the side to move. */
export interface Evaluation {
  /**
   * The lead is in hundredths of the game's least valuable piece. At 300 a side wins about three games in
   * four.
   */
  lead: number;
  /**
   * This counts the winner's moves until a forced win. It is negative if the other side wins, and 0 once the
   * game is won.
   */
  winIn?: number;
}

export interface Estimate<Move = unknown> extends Evaluation {
  /** The line starts with the best move and goes on with the expected replies. */
  line: Move[];
}

/** These are a player's prospects in a game with dice. */
export interface Odds {
  /** This is what they can expect to score, where a plain win is 1 and a plain loss is -1. */
  equity: number;
  winChance: number;
}

/** This sets the mover's odds after one move beside their odds after the best. */
export interface Comparison<Move = unknown> {
  advised: Move;
  best: Odds;
  played: Odds;
  /** This is set if the move was made for the player, because they had no choice or left it to the server. */
  isForced?: boolean;
}

/** The side to move wins by playing `line`, which alternates its own moves with the longest defence. */
export interface Puzzle<Position = unknown, Move = unknown> {
  start: Position;
  line: Move[];
  /** This is set if the line wins material, and not the game. */
  goal?: 'material';
  /** These moves collect the gain. They are played for the player, who could have done it in several ways. */
  sequel?: Move[];
  /** The opponent has just made this move, from this position. */
  leadUp?: { position: Position; move: Move };
  theme?: string;
}

export interface SearchLimits<Move = unknown> {
  depth: number;
  /** The search does not try these first moves. They must not be all the legal ones. */
  without: readonly Move[];
}

export interface SearchBudget {
  random: Random;
  /** This returns true once the bot must answer with the best move that it has. */
  outOfTime: () => boolean;
}

export interface Thinking<Position = unknown> extends SearchBudget {
  /** This character is playing. It is always one from the game's ladder. */
  opponent: Opponent;
  /** These are the earlier positions as the bot's seat saw them, which matters in a game with secrets. */
  past: readonly Position[];
}

/** A bot is a game's computer player. It runs in a worker thread, and sees only what its seat may see. */
export interface Bot<Position = unknown, Move = unknown> {
  /**
   * Chooses a move. An opponent that never errs returns undefined if time ran out, and the caller then asks
   * again.
   */
  choose(position: Position, thinking: Thinking<Position>): Move | undefined;
  /**
   * Gives the exact result of every legal move, in a solved game. It may leave `in` null past `horizon`. It
   * returns undefined if time ran out, and the caller then asks again.
   */
  solveMoves?(position: Position, horizon: number, budget: SearchBudget): Option<Move>[] | undefined;
  /**
   * Evaluates an unfinished position, in a game that is too large to solve. It does a fixed amount of work,
   * or a tenth of that if `isQuick` is set.
   */
  estimate?(position: Position, isQuick?: boolean): Estimate<Move>;
  /** Evaluates unfinished positions in turn, with this many nodes for each. What it learns of one helps with the next. */
  survey?(positions: readonly Position[], nodes: number): Estimate<Move>[];
  /**
   * Searches an unfinished position to a depth, without some of its moves, for the analysis board. It returns
   * undefined if time ran out, and the caller then asks again.
   */
  search?(position: Position, limits: SearchLimits<Move>, budget: SearchBudget): Estimate<Move> | undefined;
  /**
   * Compares a legal move with the best one, in a game with dice. Given no move, it only finds the best. It does a
   * bounded amount of work, and much less if `isQuick` is set.
   */
  compare?(position: Position, move?: Move, isQuick?: boolean): Comparison<Move>;
  /** Returns how much more equity a roll gives the seat that is to play it than an average roll would. */
  luck?(position: Position, roll: Move): number;
  /** Makes a start that needs the game's data. Only a game with `isDealtByBot` has this method. */
  deal?(options: Options, random: Random): Position;
  /**
   * Makes a puzzle that is won in `winIn` moves, each but the last being the only winning move. It returns
   * undefined if time ran out.
   */
  makePuzzle?(winIn: number, budget: SearchBudget): Puzzle<Position, Move> | undefined;
}

/** Gives one of the game's built files by name: its compiled `assembly.wasm`, or a file of its `data` folder. */
export type ReadFile = (name: string) => Uint8Array<ArrayBuffer>;

/** Each game's `bot.ts` exports a function of this type by default. */
export type MakeBot<Position = unknown, Move = unknown> = (read: ReadFile) => Bot<Position, Move>;
