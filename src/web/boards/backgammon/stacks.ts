// These functions say where checkers stand, and the way that each takes when the board changes.
import { TWO_SEATS, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { opposite, sideOf } from '../../../games/backgammon/position';
import type { BackgammonPosition, Step } from '../../../games/backgammon/position';
import { afterStep, boardFor, layoutOf } from '../../../games/backgammon/steps';
import { spotOf } from './geometry';
import type { Frame, Spot } from './geometry';

/** A checker is known by where it stands. Its index counts from the foot of its stack. */
export interface Checker {
  seat: Seat;
  place: number;
  index: number;
}

export const keyOf = ({ seat, place, index }: Checker): string => `${seat}-${place}-${index}`;

export const countOn = ({ checkers }: BackgammonPosition, seat: Seat, place: number): number =>
  sideOf(checkers, seat)[place]!;

export const isPinned = ({ pinned }: BackgammonPosition, seat: Seat, place: number): boolean =>
  sideOf(pinned, seat).includes(place);

export const isCaptor = (position: BackgammonPosition, seat: Seat, place: number): boolean =>
  isPinned(position, otherSeat(seat), opposite(place));

export const checkersOf = ({ checkers }: BackgammonPosition): Checker[] =>
  TWO_SEATS.flatMap((seat) =>
    sideOf(checkers, seat).flatMap((count, place) =>
      Array.from({ length: count }, (_, index) => ({ seat, place, index })),
    ),
  );

export const spotIn = (frame: Frame, position: BackgammonPosition, { seat, place, index }: Checker): Spot =>
  spotOf(frame, seat, place, index, isCaptor(position, seat, place));

export const topSpot = (frame: Frame, position: BackgammonPosition, seat: Seat, place: number): Spot =>
  spotIn(frame, position, { seat, place, index: countOn(position, seat, place) - 1 });

/** Returns the position, and then its checkers after each step. */
export function stagesOf(
  position: BackgammonPosition,
  seat: Seat,
  steps: readonly Step[],
): BackgammonPosition[] {
  const stages = [position];
  for (const step of steps)
    stages.push({ ...position, ...layoutOf(afterStep(boardFor(stages.at(-1)!, seat), step), seat) });
  return stages;
}

/** A checker crosses from one spot to another while the board goes on from the stage with this number. */
export interface Hop {
  stage: number;
  from: Spot;
  to: Spot;
}

const missingFrom = (position: BackgammonPosition, checkers: Checker[]): Checker[] =>
  checkers.filter(({ seat, place, index }) => index >= countOn(position, seat, place));

/** Lists the hops of each checker that moves, under the key that it has in the last stage. */
export function hopsThrough(frame: Frame, stages: readonly BackgammonPosition[]): Map<string, Hop[]> {
  const hops = new Map<string, Hop[]>();
  for (const [stage, after] of stages.slice(1).entries()) {
    const before = stages[stage]!;
    // Both lists are in order of seat, and a side has as many arriving as leaving.
    const arriving = missingFrom(before, checkersOf(after));
    for (const [at, leaver] of missingFrom(after, checkersOf(before)).entries()) {
      const hop = { stage, from: spotIn(frame, before, leaver), to: spotIn(frame, after, arriving[at]!) };
      hops.set(keyOf(arriving[at]!), [...(hops.get(keyOf(leaver)) ?? []), hop]);
      hops.delete(keyOf(leaver));
    }
  }
  return hops;
}
