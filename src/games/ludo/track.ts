// A token's place is its progress: the number of steps that it has taken from its own start square.
import type { Seat } from '../game';

export const YARD = -1;
export const START = 0;
/** This is a token's last step on the shared track. Its home column follows. */
export const LAST_SHARED = 50;
export const HOME = 56;

/** Each corner has this many squares of the track. */
export const QUARTER = 13;
export const TRACK = 4 * QUARTER;
/** A star is this many squares after each start. */
export const STAR = 8;

/** Corners are numbered clockwise, as the tokens go. Two players sit opposite each other. */
export const cornerOf = (seat: Seat, seats: number): number => (seats === 2 ? 2 * seat : seat);

export const isOnTrack = (progress: number): boolean => progress >= START && progress <= LAST_SHARED;

/** Returns the square of the shared track, counted from the first seat's start, or null for a token that is off it. */
export const squareOf = (seat: Seat, seats: number, progress: number): number | null =>
  isOnTrack(progress) ? (QUARTER * cornerOf(seat, seats) + progress) % TRACK : null;

export const isSafeSquare = (square: number): boolean => [START, STAR].includes(square % QUARTER);
