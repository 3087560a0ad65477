import type { ComponentType, ReactNode } from 'react';
import type { Coordinates, Game, Options, Seat } from '../../games/game';
import type { Played } from '../../games/moves';
import type { TFunction } from '../../protocol/strings';
import type { Sound } from '../lib/sound';

/** A mark shows a possible next move as right or wrong. */
export interface Mark<Move = unknown> {
  move: Move;
  isGood: boolean;
  /** This is drawn in place of the tick or the cross. It is a number of moves, or `=` for a draw. */
  sign?: string;
  /** Some boards show this name for the move. */
  label?: string;
}

/** A board is told what may be played, and knows nothing of the network. */
export interface BoardProps<Position = unknown, Move = unknown> {
  /** This holds only what the viewer's seat may see. */
  position: Position;
  /** The list is empty while the board is locked. */
  legalMoves: readonly Move[];
  lastMove: Move | undefined;
  /** These moves led to the position. They are for a board that looks further back than `lastMove`. */
  moves?: readonly Move[];
  /**
   * This is true if the last move has just been made, and false if it was already there when the board
   * appeared.
   */
  isLastMoveNew: boolean;
  winning: readonly Coordinates[];
  /** The board calls this for every attempt, legal or not, so that the page can say why nothing happened. */
  onMove: (move: Move) => void;
  /** The board is seen from this seat's side. The default is the first seat. */
  viewer?: Seat;
  /** This names each side. It is given only when neither side is the viewer's own. */
  nameOf?: (seat: Seat) => string;
  /** While the opponent is to move, the board may let the player set a move to be made as soon as it can be. */
  premove?: { move: Move | undefined; set: (move: Move | undefined) => void };
  /** The page keeps the arrows and marked squares that are drawn on this position, on a board that has them. */
  sketch?: {
    shapes: readonly string[] | undefined;
    set: (shapes: string[]) => void;
    /** While this is set, any drag draws a shape and none moves a piece. */
    isDrawing: boolean;
  };
  /** Only a game with reviews or puzzles is given marks. */
  marks?: readonly Mark<Move>[];
  /**
   * Someone would win in each of these empty cells. Only a game whose reviews point out threats is given
   * them.
   */
  threats?: readonly Coordinates[];
  /** In a game with secrets, these moves have been chosen but their effect is not known yet. */
  pendingMoves?: readonly Move[];
  /** This is set while the position is being studied, so that nothing in it goes away by itself. */
  isStill?: boolean;
  /** This is set when nobody plays on the board, because the game is watched, replayed or over. */
  isForShow?: boolean;
  /** If this is set, keys play from anywhere on the page, and not only while the board has focus. */
  ownsKeyboard?: boolean;
}

/**
 * Each game's `Picture.tsx` exports a component with these props by default, and also exports `colours`. It
 * draws a still board, with a sample position unless it is given one.
 */
export interface PictureProps<Position = unknown> {
  position?: Position;
  className?: string;
}

/**
 * If a game's seats are not red and yellow discs, its `Piece.tsx` exports a component with these props by
 * default.
 */
export interface PieceProps {
  color: string;
  className?: string;
}

export interface RecordProps<Position = unknown> {
  position: Position;
  nameOf: (seat: Seat) => string;
}

/** This is what a replay says about a position, and the move that it points out there. */
export interface ReplayAdvice<Move = unknown> {
  lines: string[];
  mark?: Mark<Move>;
}

/**
 * Each game's `index.tsx` exports a kit by default. In a game with secrets, `Position` is its view and
 * `Whole` is all of it.
 */
export interface BoardKit<Position = unknown, Move = unknown, Whole = Position> {
  Board: ComponentType<BoardProps<Position, Move>>;
  /** These three repeat `Picture.tsx` and `Piece.tsx`, so that a page with one game need not load those of all. */
  Picture: ComponentType<PictureProps<Position>>;
  colours: string;
  Piece?: ComponentType<PieceProps>;
  /** This replaces the usual list of moves beside the board. */
  MoveList?: ComponentType<Played<Position, Move>>;
  /** This shows figures of the game so far, below the panel, once it is over or while it is watched or replayed. */
  Record?: ComponentType<RecordProps<Position>>;
  rules: Game<Whole, Move, Position>;
  /** This class sets `--ratio`, which is the board's width over its height. */
  shape: string;
  /** This is set if the viewer's side is at the bottom of the board and the other's at the top. */
  hasSides?: true;
  /** This is set if the board asks for each move to be confirmed, so that a game over days does not ask again. */
  confirmsMoves?: true;
  /** This is set if a move that is about to be made for the player can be tapped. It is then drawn, but not sent. */
  offersForcedMoves?: true;
  /**
   * Returns the number under which this position's move is written. Defining it gives the game a scoresheet
   * that can be stepped through during play. Only such a game is sure to be given `before`, the position in
   * which a move was made.
   */
  moveNumber?(position: Position): number;
  /** Names a move in a few characters, for the list of moves. */
  nameMove(move: Move, before: Position): ReactNode;
  /** Names a move in a few words that fit into a sentence. */
  sayMove(t: TFunction, move: Move, before: Position): string;
  /** Tells a screen reader who played what, and what came of it. */
  describeMove(
    t: TFunction,
    player: string,
    move: Move,
    after: Position,
    before: Position,
    viewer?: Seat,
  ): string;
  /** Says how the game ended, where the strings `won` and `drawn` do not say enough. */
  sayOutcome?(t: TFunction, position: Position): string | undefined;
  /** Says what resigning would cost, where that is more than the game on the board. */
  resignWarning?(t: TFunction, position: Position): string | undefined;
  /** Returns a rule that matters to this seat just now. It replaces the usual hint on how to move. */
  tip?(t: TFunction, position: Position, seat: Seat): string | undefined;
  /** Returns a seat's score so far, in a game that is won on a count. */
  scoreOf?(position: Position, seat: Seat): number | undefined;
  /**
   * Comments on a replay, in a game that has no review. It is given the secrets, and the position after the
   * next move.
   */
  replayAdvice?(t: TFunction, position: Position, next?: Position): ReplayAdvice<Move>;
  /** Says in a sentence what is out of balance, in a game whose reviews explain a loss that way. */
  sayBalance?(t: TFunction, position: Position): string;
  /** Returns a start for when the server cannot be reached. Only a game with `isDealtByBot` needs it. */
  spareStart?(options: Options): Promise<Position>;
  /** Returns a sound to play in place of the usual one. */
  soundOf?(after: Position): Sound | undefined;
}
