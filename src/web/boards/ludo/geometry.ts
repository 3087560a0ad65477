// The board is 15 squares wide, with the origin in its middle. Sides are numbered clockwise from the bottom left.
import { HOME, LAST_SHARED, QUARTER, YARD } from '../../../games/ludo/track';

export type Point = readonly [x: number, y: number];

/** The drawing is this many squares wide, with its rim. */
export const WIDTH = 15.4;
const YARD_MIDDLE = 4.5;
/** A token in the yard is this far from its middle, across and down. */
const NEST = 1.75;

/** Turns a point clockwise about the middle of the board. */
export const turned = ([x, y]: Point, quarters: number): Point =>
  quarters === 0 ? [x, y] : turned([-y, x], quarters - 1);

export const yardOf = (side: number): Point => turned([-YARD_MIDDLE, YARD_MIDDLE], side);

/** Returns a square of the first side's quarter, which runs up from its start, out to the left, and round the end. */
const inQuarter = (step: number): Point =>
  step < 5 ? [-1, 6 - step] : step < 11 ? [3 - step, 1] : [-7, 11 - step];

export function pointOf(side: number, progress: number, token = 0): Point {
  if (progress === YARD) {
    const [[x, y], [across, down]] = [yardOf(side), turned([-NEST, -NEST], [0, 2, 1, 3][token]!)];
    return [x + across, y + down];
  }
  if (progress > LAST_SHARED) return turned([0, HOME + 1 - progress], side);
  return turned(inQuarter(progress % QUARTER), (side + Math.floor(progress / QUARTER)) % 4);
}
