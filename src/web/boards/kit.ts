import type { TFunction } from 'i18next';
import type { ComponentType } from 'react';
import type { Coordinates } from '../../games/game';

/** A board is told what may be played, and knows nothing of the network or of whose game it is. */
export interface BoardProps<Board = unknown, Move = unknown> {
  board: Board;
  /** Empty while the board is locked. */
  legalMoves: readonly Move[];
  /** The colour that the next move would place. */
  color: string;
  lastMove: Move | undefined;
  /** Whether the last move has just been made, rather than found there. */
  isLastMoveNew: boolean;
  winning: readonly Coordinates[];
  /** Called for every attempt, legal or not, so that the page can say why nothing happened. */
  onMove: (move: Move) => void;
  /** Whether number keys play from anywhere on the page, not only while the board has focus. */
  ownsKeyboard?: boolean;
}

/** All that the site needs to show a game. */
export interface BoardKit<Board = unknown, Move = unknown> {
  Board: ComponentType<BoardProps<Board, Move>>;
  Piece: ComponentType<{ color: string; className?: string }>;
  /** A still board: a sample position, unless given one. */
  Picture: ComponentType<{ board?: Board; className?: string }>;
  /** A class that sets `--ratio`, the board's width over its height. */
  shape: string;
  /** For a screen reader: who played what, and where it landed. */
  describeMove(t: TFunction, player: string, move: Move, after: Board): string;
  /** A character or two, for the list of moves. */
  nameMove(move: Move): string;
}
