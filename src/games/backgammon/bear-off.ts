// A player may leave their bearing off to the server once nothing can get in its way.
import { BAR, HOME, OFF, pipsOf, rearmostOf } from './position';
import type { Dice, Step } from './position';
import { hasContact } from './steps';
import type { Board } from './steps';
import { turnsWith } from './turns';

export const canLeaveBearingOff = (board: Board): boolean =>
  rearmostOf(board.own) <= HOME && !hasContact(board);

/** Taking a checker off comes first, then wasting no pips, and then leaving few gaps for a later die to miss in. */
function worthOf({ own }: Board): number {
  const pointsHeld = own.slice(OFF + 1, BAR).filter((count) => count > 0).length;
  return 1000 * own[OFF]! - 10 * pipsOf(own) + pointsHeld;
}

export const bearingOffSteps = (board: Board, dice: Dice): readonly Step[] =>
  [...turnsWith(board, dice)].reduce((best, turn) =>
    worthOf(turn.board) > worthOf(best.board) ? turn : best,
  ).steps;
