// The drawing is 800 wide, with a band above and below the squares for what has been captured.
import type { Seat } from '../../../games/game';

export const BAND = 52;

/**
 * Converts a square to its place on the screen, counted from the top left. It also converts a place back to
 * its square.
 */
export const flippedFor = (index: number, viewer: Seat): number => (viewer === 0 ? index : 63 - index);

export function cornerOf(square: number, viewer: Seat): { x: number; y: number } {
  const place = flippedFor(square, viewer);
  return { x: (place % 8) * 100, y: (place >> 3) * 100 };
}

/** Returns the square at a point of the drawing, if the point is on the board. */
export const squareUnder = (x: number, y: number, viewer: Seat): number | undefined =>
  Math.min(x, y) >= 0 && Math.max(x, y) < 800
    ? flippedFor(8 * Math.floor(y / 100) + Math.floor(x / 100), viewer)
    : undefined;
