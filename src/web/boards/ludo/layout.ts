// These pure functions say where each token is drawn, and which one a tap means. Lengths are in squares.
import type { Seat } from '../../../games/game';
import { stepOf } from '../../../games/ludo/rules';
import type { LudoPosition } from '../../../games/ludo/rules';
import { HOME, YARD, cornerOf } from '../../../games/ludo/track';
import { pointOf, turned } from './geometry';
import type { Point } from './geometry';

const SIZES = { alone: 1.12, inYard: 1.4, stacked: 0.8, atHome: 0.72, offered: 1.5 };
/** Tokens that are different choices are drawn at least this far apart, which is a fingertip on a small phone. */
export const FINGER = 1.8;
/** A tap counts for the nearest choice within this distance. */
const REACH = 2.6;
/** The middle of a token stays within this distance of the board's, across and down. */
const EDGE = 7;

export interface Spot {
  seat: Seat;
  token: number;
  /** This is the middle of the token's square. */
  square: Point;
  /** The token is drawn here, which is off the middle if it has to make room. */
  at: Point;
  size: number;
  isOffered: boolean;
}

/** The viewer's own corner is at the bottom left. */
export const sideOf = (seat: Seat, seats: number, viewer: Seat): number =>
  (cornerOf(seat, seats) - cornerOf(viewer, seats) + 4) % 4;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const shifted = ([x, y]: Point, [across, down]: Point, times = 1): Point => [
  x + across * times,
  y + down * times,
];
const onBoard = ([x, y]: Point): Point => [
  Math.max(-EDGE, Math.min(EDGE, x)),
  Math.max(-EDGE, Math.min(EDGE, y)),
];

/** Pushes points apart until a finger can tell them from one another. */
function spread(squares: readonly Point[]): Point[] {
  const points = [...squares];
  for (let round = 0; round < 40; round++) {
    for (let one = 0; one < points.length; one++) {
      for (let other = 0; other < one; other++) {
        const [a, b] = [points[one]!, points[other]!];
        const gap = distance(a, b);
        if (gap >= FINGER) continue;
        const away: Point = [(a[0] - b[0]) / gap, (a[1] - b[1]) / gap];
        points[one] = onBoard(shifted(a, away, (FINGER - gap) / 2));
        points[other] = onBoard(shifted(b, away, (gap - FINGER) / 2));
      }
    }
  }
  return points;
}

/** Tokens that share a square stand in a ring. */
function placeInStack(index: number, count: number): Point {
  const angle = 2 * Math.PI * (index / count - 3 / 8);
  const radius = count > 4 ? 0.42 : 0.3;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** Lays out every token. Those in `offered` belong to the seat to move, and are enlarged. */
export function spotsOf(
  { tokens, seat: mover }: LudoPosition,
  viewer: Seat,
  offered: readonly number[],
): Spot[] {
  const all = tokens.flatMap((own, seat) => {
    const side = sideOf(seat, tokens.length, viewer);
    return own.map((progress, token) => {
      const isOffered = seat === mover && offered.includes(token);
      return { seat, token, side, progress, isOffered, square: pointOf(side, progress, token) };
    });
  });
  const choices = [
    ...new Map(all.filter((each) => each.isOffered).map((each) => [each.square.join(), each.square])),
  ];
  const apart = spread(choices.map(([, square]) => square));

  return all.map(({ side, progress, ...spot }) => {
    const { square, isOffered, token, seat } = spot;
    const stack = all.filter((other) => distance(other.square, square) === 0);
    const index = stack.findIndex((other) => other.seat === seat && other.token === token);
    const offset: Point = stack.length > 1 ? placeInStack(index, stack.length) : [0, 0];
    if (isOffered) {
      const place = apart[choices.findIndex(([key]) => key === square.join())]!;
      return {
        ...spot,
        at: shifted(place, offset, 0.7),
        size: stack.length > 1 ? SIZES.alone + 0.15 : SIZES.offered,
      };
    }
    if (progress === HOME) {
      const inRow = turned([0.5 * (index - (stack.length - 1) / 2), 0.08], side);
      return { ...spot, at: shifted(square, inRow), size: SIZES.atHome };
    }
    const size = progress === YARD ? SIZES.inYard : stack.length > 1 ? SIZES.stacked : SIZES.alone;
    // An enlarged token would hide the rivals that share its square.
    const room = stack.some((other) => other.isOffered) ? 2.4 : 1;
    return { ...spot, at: shifted(square, offset, room), size };
  });
}

/** A tap may be on a token or on the square that it would reach. A token wins where both are as near. */
export function tokenNear(
  tap: Point,
  position: LudoPosition,
  viewer: Seat,
  spots: readonly Spot[],
): number | undefined {
  const side = sideOf(position.seat, position.tokens.length, viewer);
  const offered = spots.filter((spot) => spot.isOffered);
  const targets = offered.flatMap(({ token, at }) => [
    { token, gap: distance(tap, at) - FINGER / 2 },
    { token, gap: distance(tap, pointOf(side, stepOf(position, token).to)) },
  ]);
  return targets.filter(({ gap }) => gap <= REACH - FINGER / 2).sort((a, b) => a.gap - b.gap)[0]?.token;
}

/** Lists the squares that a token lands on during a move, ending with its destination. */
export const routeOf = (side: number, from: number, to: number): Point[] =>
  Array.from({ length: to - from }, (_, hop) => pointOf(side, from + hop + 1));

/** Moves an element that is one square in size from the middle of the board to this point. */
export const translation = ([x, y]: Point): string => `translate(${100 * x}%, ${100 * y}%)`;
