// The line is laid out in squares, each half a tile, from the lead at the origin. End 1 runs right and bends down, and
// end 0 runs left and bends up, so the two never meet. At a given reach, no tile moves when another is played.
import { isDouble } from '../../../games/dominoes/tiles';
import type { End, Tile } from '../../../games/dominoes/tiles';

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

/** Lays out the tiles after the lead, from `start` towards the right. Each is given as whether it is a double. */
function armOf(doubles: readonly boolean[], start: number, reach: number): Spot[] {
  let [edge, y, direction, hasJustBent] = [start, 0, 1, false];
  return doubles.map((isDoubled) => {
    // Straight after a bend there is no room for a double to lie across the line.
    const length = isDoubled && !hasJustBent ? 1 : 2;
    hasJustBent = direction * edge + length + 1 > reach;
    if (hasJustBent) {
      const bend = { x: edge + direction / 2, y: y + 0.5, turns: 1 };
      [edge, y, direction] = [edge + direction, y + 2, -direction];
      return bend;
    }
    const x = edge + (direction * length) / 2;
    edge += direction * length;
    return { x, y, turns: length === 1 ? 1 : 1 - direction };
  });
}

/** `lead` is the index of the first tile that was played. The line stays within `reach` squares of it on either side. */
export function layOut(line: readonly Tile[], lead: number, reach: number): Layout {
  const doubles = line.map(isDouble);
  const start = doubles[lead] ? 0.5 : 1;
  const after = armOf([...doubles.slice(lead + 1), false], start, reach);
  // Turning the other arm half a circle also reverses each tile, which is what reading it from its far end needs.
  const before = armOf([...doubles.slice(0, lead).reverse(), false], start, reach).map((spot) => ({
    ...spot,
    x: -spot.x,
    y: -spot.y,
  }));
  const next = { 0: before.pop()!, 1: after.pop()! };
  const middle = line.length > 0 ? [{ x: 0, y: 0, turns: doubles[lead] ? 1 : 0 }] : [];
  return { spots: [...before.reverse(), ...middle, ...after], next };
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
