import { otherSeat } from '../game';
import type { Seat } from '../game';
import { FACES } from '../random';
import { CHECKERS, OFF, START } from './position';
import type { BackgammonPosition, GameResult } from './position';
import { boardFor, isAllOff, stepsWith } from './steps';
import type { Board } from './steps';

/** A mars is a win before the loser has borne off a checker. */
export const MARS = 2;

const canEverMove = (board: Board): boolean => FACES.some((die) => stepsWith(board, die).length > 0);

/** The pin wins only once the captor's own start is empty, since until then the same could be done to them. */
const winsByPin = ({ own, otherPinned }: Board): boolean => otherPinned.includes(START) && own[START] === 0;

function pointsFor({ variant, other }: Board): number {
  if (variant === 'thirtyOne') return CHECKERS - other[OFF]!;
  return other[OFF] === 0 ? MARS : 1;
}

/** Returns the result of the game that a seat has just moved in, or null if it goes on. */
export function resultAfterTurn(position: BackgammonPosition, mover: Seat): GameResult | null {
  const board = boardFor(position, mover);
  if (isAllOff(board)) return { winner: mover, points: pointsFor(board), by: 'bearingOff' };
  if (winsByPin(board)) return { winner: mover, points: MARS, by: 'pin' };
  if (board.ownPinned.includes(START) && board.otherPinned.includes(START))
    return { winner: null, points: 0, by: 'pin' };
  const isStuck = !canEverMove(board) && !canEverMove(boardFor(position, otherSeat(mover)));
  return isStuck ? { winner: null, points: 0, by: 'stuck' } : null;
}
