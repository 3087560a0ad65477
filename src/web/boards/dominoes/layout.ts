// The line is laid out in squares, each half a tile, from the lead at the origin. End 1 runs right and bends down, and
// end 0 runs left and bends up, so the two never meet. At a given reach, no tile moves when another is played.
import type { Placement } from '../../../games/dominoes/position';
import { isDouble } from '../../../games/dominoes/tiles';
import type { End } from '../../../games/dominoes/tiles';

export interface Spot {
  x: number;
  y: number;
  /** This counts the quarter turns clockwise from a tile that lies with its first number on the left. */
  turns: number;
}

export interface Layout {
  /** There is a spot for each tile, in the order of the line. */
  spots: Spot[];
  /** These are the spots that the next tile would take at each end. */
  next: Record<End, Spot>;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** An arm of the line goes on from `edge`. Both arms are worked out as if they began towards the right. */
interface Arm {
  edge: number;
  y: number;
  direction: number;
  hasJustBent: boolean;
}

/** Returns the spot for a tile that takes `length` squares of the row, and the arm as that leaves it. */
function extend({ edge, y, direction }: Arm, length: number, reach: number): [Spot, Arm] {
  if (direction * edge + length + 1 > reach)
    return [
      { x: edge + direction / 2, y: y + 0.5, turns: 1 },
      { edge: edge + direction, y: y + 2, direction: -direction, hasJustBent: true },
    ];
  return [
    { x: edge + (direction * length) / 2, y, turns: length === 1 ? 1 : 1 - direction },
    { edge: edge + direction * length, y, direction, hasJustBent: false },
  ];
}

/** Turning an arm half a circle also reverses each tile, which is what reading it from its far end needs. */
const onEnd = (spot: Spot, end: End): Spot => (end === 1 ? spot : { ...spot, x: -spot.x, y: -spot.y });

/** Two tiles that lie across neighbouring rows would touch here, and look as if they were joined. */
const wouldTouch = (one: Spot, other: Spot): boolean =>
  other.turns === 1 && Math.abs(one.x - other.x) <= 1 && Math.abs(one.y - other.y) === 2;

/** Lays out tiles in the order in which they were played. The line stays within `reach` squares either side of the lead. */
export function layOut([lead, ...rest]: readonly Placement[], reach: number): Layout {
  const isLeadAcross = lead !== undefined && isDouble(lead.tile);
  const spots: Spot[] = lead ? [{ x: 0, y: 0, turns: Number(isLeadAcross) }] : [];
  const first: Arm = { edge: isLeadAcross ? 0.5 : 1, y: 0, direction: 1, hasJustBent: false };
  const arms: [Arm, Arm] = [first, first];
  for (const { tile, end } of rest) {
    const across = onEnd(extend(arms[end], 1, reach)[0], end);
    // A double lies across the line, unless a bend or the next row leaves it no room.
    const liesAcross =
      isDouble(tile) && !arms[end].hasJustBent && !spots.some((each) => wouldTouch(across, each));
    const [spot, arm] = extend(arms[end], liesAcross ? 1 : 2, reach);
    arms[end] = arm;
    spots.splice(end * spots.length, 0, onEnd(spot, end));
  }
  const nextAt = (end: End): Spot => onEnd(extend(arms[end], 2, reach)[0], end);
  return { spots, next: { 0: nextAt(0), 1: nextAt(1) } };
}

export function boxOf({ x, y, turns }: Spot): Box {
  const [across, down] = turns % 2 === 0 ? [1, 0.5] : [0.5, 1];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

/** A line of this many tiles, with the gaps between its rows, is given about this many squares. */
const areaFor = (tiles: number): number => (tiles <= 10 ? 60 : tiles <= 17 ? 92 : 125);

/** Chooses the reach at which the line has about the shape of the table. It grows twice in a long hand. */
export const reachFor = (tiles: number, width: number, height: number): number =>
  Math.min(10, Math.max(4, Math.round(Math.sqrt((areaFor(tiles) * width) / height)) / 2));

/** Returns the centre of these spots, and the largest size of a square, in pixels, at which they are all on the table. */
export function fit(
  spots: readonly Spot[],
  width: number,
  height: number,
): { x: number; y: number; square: number } {
  const boxes = spots.map(boxOf);
  const [left, right] = [
    Math.min(...boxes.map((box) => box.left)),
    Math.max(...boxes.map((box) => box.right)),
  ];
  const [top, bottom] = [
    Math.min(...boxes.map((box) => box.top)),
    Math.max(...boxes.map((box) => box.bottom)),
  ];
  const square = Math.min(width / (right - left), height / (bottom - top));
  return { x: (left + right) / 2, y: (top + bottom) / 2, square };
}
