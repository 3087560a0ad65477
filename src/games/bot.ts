import type { Level, Options, Random } from './game';

export const VERDICTS = ['loss', 'draw', 'win'] as const;
/** The result of best play by both sides, for the side to move. */
export type Verdict = (typeof VERDICTS)[number];

export const verdictOf = (score: number): Verdict => VERDICTS[Math.sign(score) + 1]!;

/** What a move leads to with best play, for whoever makes it. */
export interface Option<Move = unknown> {
  move: Move;
  result: Verdict;
  /** The winner's moves from here, this one included if it is theirs. Null in a draw, and beyond the horizon. */
  in: number | null;
}

/** Longer than any game. */
const FAR = 100;

/** Higher is better: the soonest win, then a draw, then the latest loss. */
export const worthOf = (option: Option): number =>
  (VERDICTS.indexOf(option.result) - 1) * (2 * FAR - (option.in ?? FAR));

export function bestOf<Move>(options: readonly Option<Move>[]): Option<Move>[] {
  const most = Math.max(...options.map(worthOf));
  return options.filter((option) => worthOf(option) === most);
}

/** How a position stands for the side to move, as far as an engine can tell. */
export interface Standing {
  /** In hundredths of the game's least piece. At 300 a side wins about three games in four. */
  lead: number;
  /** The winner's moves until a forced win, negative if it is the other side's, and 0 once it is won. */
  winIn?: number;
}

export interface Estimate<Move = unknown> extends Standing {
  /** The best move, then what is expected to follow. */
  line: Move[];
}

/** The side to move wins by `line`: its own moves, with the longest defence between them. */
export interface Puzzle<Position = unknown, Move = unknown> {
  start: Position;
  line: Move[];
}

export interface Effort {
  random: Random;
  /** Turns true when the bot has to answer with the best it has. */
  outOfTime: () => boolean;
}

export interface Thinking<Position = unknown> extends Effort {
  level: Level;
  /** In a game with secrets: every earlier position, as the bot's seat was shown it. */
  past: readonly Position[];
}

/** A game's mind. It runs in a worker thread, and is given positions as its seat may see them. */
export interface Bot<Position = unknown, Move = unknown> {
  /** Only a level that never errs may give undefined, if time ran out: ask again. */
  choose(position: Position, thinking: Thinking<Position>): Move | undefined;
  /** Only in a solved game: every legal move. It may leave `in` null past `horizon`. Undefined if time ran out: ask again. */
  weigh?(position: Position, horizon: number, effort: Effort): Option<Move>[] | undefined;
  /** Only in a game too large to solve, and for a position that is not over. It takes a fixed amount of work, and a tenth of that for a glance. */
  estimate?(position: Position, isGlance?: boolean): Estimate<Move>;
  /** Only in a game that `isDealtByBot`: a start that needs the game's data. */
  deal?(options: Options, random: Random): Position;
  /** A win in so many moves, each but the last the only one that wins. Undefined if time ran out. */
  compose?(winIn: number, effort: Effort): Puzzle<Position, Move> | undefined;
}

/** Gives one of the game's built files by name: its compiled `assembly.wasm`, or a file of its `data` folder. */
export type ReadFile = (name: string) => Uint8Array<ArrayBuffer>;

/** What each game's `bot.ts` exports by default. */
export type MakeBot<Position = unknown, Move = unknown> = (read: ReadFile) => Bot<Position, Move>;
