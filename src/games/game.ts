/** Seats are numbered from 0. Each game gives them its own names, such as red and yellow. */
export type Seat = number;

/** These two helpers are only for games with two seats. */
export const TWO_SEATS = [0, 1] as const;
export const otherSeat = (seat: Seat): 0 | 1 => (seat === 0 ? 1 : 0);

/** Chance moves like a player: a roll of the dice is a move, which the server draws and stores like any other. */
export const CHANCE = -1;
/** A mover is a seat, or `CHANCE`. */
export type Mover = number;

export const LEVELS = ['easy', 'medium', 'hard', 'expert', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** The computer's cast runs from the weakest to the strongest, and every game's ladder keeps that order. */
export const OPPONENTS = ['chick', 'cat', 'fennec', 'turtle', 'camel', 'oryx', 'falcon', 'owl'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export const PUZZLE_KINDS = ['daily', 'easy', 'medium', 'hard'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];
/** A `rated` puzzle has no set difficulty, and follows the player. */
export const SERIES_KINDS = [...PUZZLE_KINDS, 'rated'] as const;
export type SeriesKind = (typeof SERIES_KINDS)[number];

export const LANGUAGES = ['en', 'ar'] as const;

export const FILE_FORMATS = ['pgn', 'mat'] as const;

export type OptionValue = string | number | boolean;

/** Options are what players agree on before a game, apart from its clock. Each game declares its own. */
export interface Options {
  language?: (typeof LANGUAGES)[number];
  /** This is how many play. It is left out when that is the game's usual number. */
  seats?: number;
  [name: string]: OptionValue | undefined;
}

/** Returns a number in [0, 1), like Math.random. */
export type Random = () => number;

export type Coordinates = readonly [row: number, col: number];

export interface Outcome {
  /** Each seat has a place, counted from 1. Partners share a place, and in a draw everyone has the same one. */
  places: readonly number[];
  /** These cells decided the game. The list may be empty. */
  cells: Coordinates[];
  /** This says how the game ended, if it can be won or drawn in more than one way. */
  detail?: string;
}

/** Facts are what a page can know about a game without loading its rules. */
export interface Facts {
  /** Each seat has one name. A smaller table uses the first names. */
  readonly colors: readonly [string, string, ...string[]];
  /** A game that more than two can play lists how many may, with the usual number first. It must have `seatCount`. */
  readonly tableSizes?: readonly number[];
  /** A win earns these points online, and against each computer level that the game offers. */
  readonly points: { readonly online: number } & { readonly [L in Level]?: number };
  /** These characters play the game, each at one of its levels. Every level has at least one. */
  readonly ladder: { readonly [O in Opponent]?: Level };
  /** These are estimates of the characters' ratings, in a game where they have been measured against a known player. */
  readonly ratings?: { readonly [O in Opponent]?: number };
  /** A client that asks for `hard` gets this opponent, where that level's strongest is too much for most people. */
  readonly usualHard?: Opponent;
  /**
   * The site offers up to five clocks for a public game. Each is the seconds per player and the seconds
   * added per move.
   */
  readonly clocks: readonly (readonly [initial: number, increment: number])[];
  /** Some values of the option `by` make a game much longer. `to` gives each of those one of `clocks` as its default. */
  readonly longerClocks?: { by: string; to: Readonly<Record<string, Facts['clocks'][number]>> };
  /** The `master` badge is for ten wins, and `hardWin` is for beating the computer on hard or above. */
  readonly badges: { readonly master: string; readonly hardWin?: string };
  /** A flawless player beats the perfect level from these seats. Only a solved game has this field. */
  readonly winnableFrom?: readonly Seat[];
  /** This is set if the game cannot be played over days, as when it tests what a player remembers. */
  readonly isLiveOnly?: true;
  /** This is set if the deal decides who moves first, so that nobody can choose to. */
  readonly dealPicksStarter?: true;
  /** This is set if the players see a start that may favour one of them. */
  readonly showsDeal?: true;
  /**
   * This lists the values that each option may have. The first is the default, but `language` defaults to the
   * player's own.
   */
  readonly options?: Readonly<Record<string, readonly OptionValue[]>>;
  /** Each of these options may have only some of its values. `to` lists them for each value of the earlier option `by`. */
  readonly narrowedOptions?: Readonly<
    Record<string, { by: string; to: Readonly<Record<string, readonly OptionValue[]>> }>
  >;
  /**
   * This is set if a start needs data that only the bot has. The bot must then be able to `deal`, and `start`
   * is only a blank.
   */
  readonly isDealtByBot?: true;
  /**
   * An exact review needs a bot with `solveMoves`, and an estimated one a bot with `estimate`. A review by equity is
   * for a game of two in which each roll is followed by a player's move. Its bot needs `compare` and `luck`.
   */
  readonly review?: 'exact' | 'estimated' | 'equity';
  /** This says how an exact review explains a loss: by threats on a grid, or by the balance of heaps. */
  readonly lossExplainedBy?: 'threats' | 'balance';
  /**
   * Each kind of puzzle is won in one of these numbers of moves. The game's bot must have `makePuzzle`.
   */
  readonly puzzles?: Readonly<Record<PuzzleKind, readonly number[]>>;
}

/**
 * These are a game's rules. Positions and moves are plain JSON, and no method changes its arguments. A game
 * with secrets has a `View` type, which its `Position` extends. The server gives a method that takes a view
 * the whole position, while browsers and bots give it only what their seat may see.
 */
export interface Game<Position = unknown, Move = unknown, View = Position> extends Facts {
  readonly startVaries?: true;
  /**
   * This is set if each player holds a hand that only they may see. Only the view of the seat to move then lists its
   * moves, and on one device a hand is hidden until the device has been passed on.
   */
  readonly hasHands?: true;
  /** This is set if a view holds all that its seat has learnt, so that nobody needs to be given the earlier ones. */
  readonly viewKeepsPast?: true;
  /** Seat 0 moves first, unless `dealPicksStarter` is set. Where the start varies, it should be one that `favoured` can win. */
  start(random: Random, favoured?: Seat, options?: Options): Position;
  /** Returns how many are playing, in a game with `tableSizes`. Its `start` is told by `options.seats`. */
  seatCount?(view: View): number;
  /** Tells whether a seat has its place already, in a game that the others play on. It needs `standing`. */
  hasFinished?(view: View, seat: Seat): boolean;
  /** Returns the places as things stand. They become the result once only computers are left playing. */
  standing?(view: View): readonly number[];
  /** Returns the team of each seat, in a game that has partners. Otherwise everyone plays for themselves. */
  teams?(start: Position): readonly number[];
  turn(view: View): Mover;
  /**
   * The list is empty once the game is over, and when chance is to move. A game with `findMove` may list only
   * some moves.
   */
  legalMoves(view: View): Move[];
  /**
   * Returns the game's own copy of an untrusted move, if it is legal. Define it if listing every move is too
   * slow.
   */
  findMove?(view: View, wanted: unknown): Move | undefined;
  /**
   * Draws the move of chance, such as a roll of the dice or a tile. It is called only when `turn` is
   * `CHANCE`.
   */
  chanceMove?(position: Position, random: Random): Move;
  /** Returns the seat whose turn is on show while chance is to move, in a game where chance rolls for each in turn. */
  seatOnShow?(view: View): Mover;
  /** Returns the move that the server makes for a player who has nothing to choose. */
  forcedMove?(view: View): Move | undefined;
  /** The move must be one of `legalMoves`, or have come from `chanceMove`. */
  play(position: Position, move: Move): Position;
  /** Tells whether the last move succeeded. Define it if a legal move can be a try that fails. */
  wasAccepted?(view: View): boolean;
  /** Returns null while the game goes on. */
  outcome(view: View): Outcome | null;
  /**
   * Define this if a side can be left with no way to win. The game is then drawn if its opponent resigns or
   * runs out of time.
   */
  canStillWin?(view: View, seat: Seat): boolean;
  /**
   * Returns what a seat may see of a position, in a game with secrets. A null seat is a watcher. Players and
   * bots are given nothing else.
   */
  view?(position: Position, seat: Seat | null): View;
  /** Returns what a seat may see of a move, in a game with secret moves. */
  viewMove?(move: Move, seat: Seat | null): Move;
  /** Returns what a move has brought to light for everyone, such as the face of a card. It is given to `playOnView`. */
  shownBy?(after: Position, move: Move): unknown;
  /**
   * Returns the view that follows a move, as its seat saw that move. With this, a game with secrets sends browsers
   * only its moves, as every other game does. Without it, they get the whole view each time.
   */
  playOnView?(view: View, move: Move, shown: unknown): View;
  /**
   * Returns a smaller start that still replays the game that ended in `last`. Define it if a start holds much
   * that only play needs. A game with no result is in nobody's history, so it needs nothing for a replay's
   * advice.
   */
  startToKeep?(last: Position, hasResult: boolean): Position;
  /** Returns how many milliseconds a position stays on show before the next move is made. */
  pause?(view: View): number;
  /** Returns what the API calls the board. Define it if the board is only part of the position. */
  board?(view: View): unknown;
  /** Returns the position in Forsyth–Edwards Notation, for a game that has it. */
  fen?(position: Position): string;
  /** Names the kind of file that a finished game can be downloaded as, if there is one. */
  fileFormat?(start: Position, moves: readonly Move[]): (typeof FILE_FORMATS)[number] | undefined;
  /**
   * Reads an untrusted position, and returns null if it cannot be played from. A game with an analysis board
   * needs this.
   */
  setUp?(position: unknown): Position | null;
  /**
   * Returns the position that has this board, or null if play cannot reach it. The `play-vs-ai` event uses
   * this.
   */
  fromBoard?(board: unknown): Position | null;
}

/** Returns how many play a game that has these options. */
export const tableSizeOf = (game: Facts, options?: Options): number =>
  options?.seats ?? game.tableSizes?.[0] ?? game.colors.length;

export const firstSeats = (count: number): Seat[] => Array.from({ length: count }, (_, seat) => seat);

/** Lists the seats that are in play in this position. */
export const seatsOf = <View>(game: Game<unknown, unknown, View>, view: View): Seat[] =>
  firstSeats(game.seatCount?.(view) ?? game.colors.length);

/** Returns whose turn a page shows. It is chance's only if chance is acting for nobody. */
export function moverOnShow<View>(game: Game<unknown, unknown, View>, view: View): Mover {
  const mover = game.turn(view);
  return mover === CHANCE ? (game.seatOnShow?.(view) ?? CHANCE) : mover;
}

export const colorOf = <Color>(game: { colors: readonly Color[] }, seat: Seat): Color => game.colors[seat]!;

/** Ratings, clocks, challenges, tournaments and offers of a draw are only for games of two. */
export const isForTwo = (game: Facts, options?: Options): boolean => tableSizeOf(game, options) === 2;

export const canTakeDays = (game: Facts, options?: Options): boolean =>
  isForTwo(game, options) && !game.isLiveOnly;

export const levelsOf = (game: Facts): Level[] => LEVELS.filter((level) => level in game.points);

/** A solved game has a perfect level. */
export const isSolved = (game: Facts): boolean => game.winnableFrom !== undefined;

/** An analysis board and a best line follow a game move by move, which dice do not allow. */
export const hasAnalysis = ({ review }: Facts): boolean => review === 'exact' || review === 'estimated';

export const boardOf = <P>(game: Game<P>, position: P): unknown =>
  game.board ? game.board(position) : position;

/** In a game with secrets, a bot may have to remember what its seat saw earlier. */
export const needsPast = (game: Game): boolean => game.view !== undefined && !game.viewKeepsPast;

export const seenBy = <P>(game: Game<P>, position: P, seat: Seat | null): P =>
  game.view ? game.view(position, seat) : position;

/** Undoing a move must neither roll the dice again nor follow a look at something hidden. */
export const canTakeBack = (game: Game): boolean => !game.chanceMove && !game.view;

export const hasSecrets = (game: Game): boolean => game.view !== undefined || game.viewMove !== undefined;
