// The board is drawn in units of which a point is 100 wide. Its width is fixed, and its height follows the screen.
import type { Seat } from '../../../games/game';
import { BAR, OFF, opposite } from '../../../games/backgammon/position';

export const POINT = 100;
export const RIM = 40;
export const BAR_WIDTH = 96;
export const HALF = 6 * POINT;
export const WIDTH = 2 * (RIM + HALF) + BAR_WIDTH;
/** A tray runs along the top edge, and another along the bottom. */
export const TRAY = 80;
/** The points begin this far from the top and the bottom. */
export const EDGE = TRAY + RIM;
/** A point shows this many checkers. The last of them carries the count of a taller stack. */
export const SHOWN = 5;

/** The dice and the buttons need this much room between the two rows of points. */
const MIDDLE = 240;
const LONGEST_POINT = 540;
const CHECKER = 98;
const TRAY_PITCH = 37;
/** A captor covers the edge of the checker that it pins. */
const ABOVE_PINNED = 0.78;

export type Spot = readonly [x: number, y: number];

/** The viewer's home is at the bottom right, so their checkers travel anticlockwise. */
export interface Frame {
  height: number;
  viewer: Seat;
}

export const pointLength = (height: number): number => Math.min(LONGEST_POINT, (height - MIDDLE) / 2 - EDGE);

/** Turns a seat's number for a point into the viewer's, or back again. */
export const seenFrom = (viewer: Seat, seat: Seat, point: number): number =>
  seat === viewer ? point : opposite(point);

export const isInTopRow = (point: number): boolean => point > 12;

/** Gives the middle of a point, which is named by the viewer's number for it. */
export function xOf(point: number): number {
  const column = isInTopRow(point) ? point - 13 : 12 - point;
  return RIM + (column + 0.5) * POINT + (column < 6 ? 0 : BAR_WIDTH);
}

/** Gives the middle of a checker, counted from 0 at the foot of its stack. */
export function spotOf(
  { height, viewer }: Frame,
  seat: Seat,
  place: number,
  index: number,
  isCaptor = false,
): Spot {
  const isNear = seat === viewer;
  if (place === OFF) return [WIDTH - RIM - (index + 0.7) * TRAY_PITCH, isNear ? height - TRAY / 2 : TRAY / 2];
  // A checker on the bar waits on the side where it will come in.
  if (place === BAR)
    return [WIDTH / 2, height / 2 + (isNear ? -1 : 1) * (110 + Math.min(index, 2) * CHECKER)];
  const point = seenFrom(viewer, seat, place);
  const pitch = Math.min(CHECKER, (pointLength(height) - CHECKER) / (SHOWN - 1));
  const slot = isCaptor ? Math.min(index, SHOWN - 2) + ABOVE_PINNED : Math.min(index, SHOWN - 1);
  const depth = EDGE + CHECKER / 2 + slot * pitch;
  return [xOf(point), isInTopRow(point) ? depth : height - depth];
}

/** Finds the place under a spot, by a seat's own numbering. All that is beyond its home counts as off. */
export function placeAt({ height, viewer }: Frame, seat: Seat, [x, y]: Spot): number | undefined {
  const isTop = y < height / 2;
  const isPastRim = Math.min(y, height - y) < EDGE - RIM / 2;
  const isInHomeRow = isTop !== (seat === viewer);
  if (isInHomeRow && (x > WIDTH - RIM / 2 || (isPastRim && x > WIDTH / 2))) return OFF;
  if (x < 0 || x > WIDTH || y < 0 || y > height) return undefined;
  if (Math.abs(x - WIDTH / 2) < BAR_WIDTH / 2) return BAR;
  const column = Math.floor((x - RIM - (x > WIDTH / 2 ? BAR_WIDTH : 0)) / POINT);
  const inside = Math.max(0, Math.min(11, column));
  return seenFrom(viewer, seat, isTop ? 13 + inside : 12 - inside);
}
