import type { GameType } from '../../../games/catalog';
import type { Seat } from '../../../games/game';
import type { CallReply, ReviewSummary, ReviewedMove } from '../../../protocol/http';
import type { EndReason } from '../../../protocol/room';

export type FinishedGame = CallReply<'GET /games/:roomId'>;

/** A line that is no stored match has no room and no date. It has no `reason` unless the rules ended it. */
export type ReplayedGame = Omit<FinishedGame, 'roomId' | 'finishedAt' | 'rated' | 'moves'> & {
  roomId?: string;
  finishedAt?: string;
  moves: readonly unknown[];
};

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

/** This is how far an unfinished review has come. */
export interface Progress {
  /** This share of the work is done, from 0 to 1. */
  share: number;
  /** These are the faults that have been found so far, the worst first. */
  found: readonly ReviewedMove[];
}

export const NO_PROGRESS: Progress = { share: 0, found: [] };
