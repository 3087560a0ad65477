// Each side numbers the points from its own home, so a checker always moves down: from 24 towards 1, and then off.
import type { Seat } from '../game';
import type { facts } from './facts';

export const OFF = 0;
export const BAR = 25;
/** This is the farthest point from home. */
export const START = 24;
/** Home is this point and those below it. */
export const HOME = 6;
export const CHECKERS = 15;

export type Variant = (typeof facts.options.variant)[number];
export type BySide<T> = Readonly<Record<(typeof facts.colors)[number], T>>;
/** These are a side's checkers on each of its 26 places, from `OFF` to `BAR`. */
export type Counts = readonly number[];
export type Dice = readonly [number, number];
/** A step moves one checker by one die. */
export type Step = readonly [from: number, to: number];

/** A play is a whole turn. It has no steps if neither die can be played. */
export interface Play {
  steps: readonly Step[];
  /** With this, a player leaves the rest of their bearing off to the server. */
  auto?: true;
}

/** In an opening roll, the first die is White's and the second is Black's. */
export interface Roll {
  roll: Dice;
}

export type BackgammonMove = Play | Roll;

export interface GameResult {
  winner: Seat | null;
  points: number;
  /** A `pin` holds the last checker on its start, and `stuck` means that neither side can ever move. */
  by: 'bearingOff' | 'pin' | 'stuck';
}

export interface BackgammonPosition {
  variant: Variant;
  /** The match goes to this many points. At 1 it is a single game. */
  matchTo: number;
  checkers: BySide<Counts>;
  /** A side's checker is pinned on each of these points, by its own numbering. */
  pinned: BySide<readonly number[]>;
  /** This seat is to move, or is the next to be rolled for. It is null until the opening roll decides. */
  seat: Seat | null;
  /** This roll is waiting to be played, and has the higher die first. */
  dice: Dice | null;
  /** This roll was the last to be played. */
  lastDice: Dice | null;
  score: BySide<number>;
  /** This is set from the end of a game until the next one begins. */
  result: GameResult | null;
  /** These seats have left their bearing off to the server. */
  auto: readonly Seat[];
}

/** Gives a point's number as the other side counts it. */
export const opposite = (point: number): number => BAR - point;

export const sideOf = <T>(sides: BySide<T>, seat: Seat): T => (seat === 0 ? sides.white : sides.black);

export const bySide = <T>(seat: Seat, own: T, other: T): BySide<T> =>
  seat === 0 ? { white: own, black: other } : { white: other, black: own };

export const pipsOf = (counts: Counts): number =>
  counts.reduce((pips, count, point) => pips + count * point, 0);

/** Returns the place of the checker that has the farthest to go, which is `OFF` once all are borne off. */
export function rearmostOf(counts: Counts): number {
  let point = BAR;
  while (point > OFF && counts[point] === 0) point--;
  return point;
}

const STARTS: Record<Variant, Record<number, number>> = {
  standard: { 24: 2, 13: 5, 8: 3, 6: 5 },
  mahbousa: { [START]: CHECKERS },
  thirtyOne: { [START]: CHECKERS },
};

export const startingCounts = (variant: Variant): Counts =>
  Array.from({ length: BAR + 1 }, (_, point) => STARTS[variant][point] ?? 0);

export const isRoll = (move: BackgammonMove): move is Roll => 'roll' in move;
