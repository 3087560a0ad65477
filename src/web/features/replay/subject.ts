import type { GameType } from '../../../games/catalog';
import type { Seat } from '../../../games/game';
import type { ReviewSummary, ReviewedMove } from '../../../protocol/http';
import type { EndReason } from '../../../protocol/room';

/** The game that a review is about. */
export interface Subject {
  gameType: GameType;
  /** The start, then the position after each move. */
  positions: readonly unknown[];
  movers: readonly Seat[];
  nameOf: (seat: Seat) => string;
  reason: EndReason | null;
  loser?: Seat;
  /** The reader played in this seat. */
  ownSeat?: Seat;
}

export interface Review {
  moves: readonly ReviewedMove[];
  summary: ReviewSummary;
}
