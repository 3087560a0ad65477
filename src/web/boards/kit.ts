import type { TFunction } from 'i18next';
import type { ComponentType, ReactNode } from 'react';
import type { Coordinates, Game, Options, Seat } from '../../games/game';
import type { Sound } from '../lib/sound';

/** A move that could be made next, shown as right or wrong. */
export interface Mark<Move = unknown> {
  move: Move;
  isGood: boolean;
  /** Drawn in place of the tick or the cross: a number of moves, or `=` for a draw. */
  sign?: string;
  /** For a board that names it. */
  label?: string;
}

/** A board is told what may be played, and knows nothing of the network. */
export interface BoardProps<Position = unknown, Move = unknown> {
  /** As the viewer's seat may see it. */
  position: Position;
  /** Empty while the board is locked. */
  legalMoves: readonly Move[];
  lastMove: Move | undefined;
  /** Whether the last move has just been made, rather than found there. */
  isLastMoveNew: boolean;
  winning: readonly Coordinates[];
  /** Called for every attempt, legal or not, so that the page can say why nothing happened. */
  onMove: (move: Move) => void;
  /** Whose side it is seen from, if not the first seat's. */
  viewer?: Seat;
  /** Only where neither side is the viewer's own: what to call each. */
  nameOf?: (seat: Seat) => string;
  /** While the other side is to move: a move to be made as soon as it can be, which the board may offer to set. */
  premove?: { move: Move | undefined; set: (move: Move | undefined) => void };
  /** Only in a game with reviews or puzzles. */
  marks?: readonly Mark<Move>[];
  /** Only in a game that turns on threats: empty cells to point out, in which someone would win. */
  threats?: readonly Coordinates[];
  /** Only in a game with secrets: moves that have been chosen, and whose effect is not known yet. */
  pendingMoves?: readonly Move[];
  /** Whether the position is being studied, so that nothing in it should go away by itself. */
  isStill?: boolean;
  /** Whether nobody plays on it: it is watched, replayed, or over. */
  isForShow?: boolean;
  /** Whether number keys play from anywhere on the page, not only while the board has focus. */
  ownsKeyboard?: boolean;
}

/** What each game's `Picture.tsx` exports by default: a still board, of a sample position unless given one. It also exports `colours`. */
export interface PictureProps<Position = unknown> {
  position?: Position;
  className?: string;
}

/** What a game's `Piece.tsx` exports by default, if its seats are not red and yellow discs. */
export interface PieceProps {
  color: string;
  className?: string;
}

/** What a replay says of a position, and the move that it shows there. */
export interface Hindsight<Move = unknown> {
  lines: string[];
  mark?: Mark<Move>;
}

/** What each game's `index.tsx` exports by default. In a game with secrets, `Position` is its view and `Whole` is all of it. */
export interface BoardKit<Position = unknown, Move = unknown, Whole = Position> {
  Board: ComponentType<BoardProps<Position, Move>>;
  /** In place of the usual list of moves beside the board. */
  MoveList?: ComponentType<{ position: Position }>;
  rules: Game<Whole, Move, Position>;
  /** A class that sets `--ratio`, the board's width over its height. */
  shape: string;
  /**
   * Gives the game a scoresheet that can be stepped through during play: the number under which this position's move is
   * written. Only such a game is sure to be given `before`, the position in which a move was made.
   */
  moveNumber?(position: Position): number;
  /** A few characters, for the list of moves. */
  nameMove(move: Move, before: Position): ReactNode;
  /** A few words, to go in a sentence. */
  sayMove(t: TFunction, move: Move, before: Position): string;
  /** For a screen reader: who played what, and what came of it. */
  describeMove(t: TFunction, player: string, move: Move, after: Position, before: Position): string;
  /** A rule that matters to this seat just now, in place of the usual hint on how to move. */
  tip?(t: TFunction, position: Position, seat: Seat): string | undefined;
  /** Only in a game that is won on a count: what a seat has so far. */
  scoreOf?(position: Position, seat: Seat): number;
  /** For a game with no review, whose replay can still teach. It is given secrets, and the position after the next move. */
  hindsight?(t: TFunction, position: Position, next?: Position): Hindsight<Move>;
  /** Only in a game that turns on balance: what is out of balance in a position, in a sentence. */
  sayBalance?(t: TFunction, position: Position): string;
  /** Only in a game that `isDealtByBot`: a start for when the server cannot be asked for one. */
  spareStart?(options: Options): Promise<Position>;
  /** A sound in place of the usual one. */
  soundOf?(after: Position): Sound | undefined;
}
