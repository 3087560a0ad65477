import { otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { isRoll } from '../../../games/backgammon/position';
import type { BackgammonMove, BackgammonPosition, Step } from '../../../games/backgammon/position';
import { countOn } from './stacks';
import type { Checker } from './stacks';

export interface SeatSteps {
  seat: Seat;
  steps: readonly Step[];
}

/** Gives the seat that made the last play of this game. After a draw the position does not say. */
export function lastMoverIn({ seat, result }: BackgammonPosition): Seat | null {
  if (result) return result.winner;
  return seat === null ? null : otherSeat(seat);
}

/** A roll follows each play at once, so the last play may be the move before the last. */
export function lastPlayIn(
  position: BackgammonPosition,
  moves: readonly (BackgammonMove | undefined)[],
): SeatSteps | undefined {
  const [seat, move] = [lastMoverIn(position), moves.at(position.dice ? -2 : -1)];
  return position.lastDice && seat !== null && move && !isRoll(move)
    ? { seat, steps: move.steps }
    : undefined;
}

/** Lists the checkers that these steps brought to this position, and the gaps that they left. */
export function traceOf(
  position: BackgammonPosition,
  { seat, steps }: SeatSteps,
): { arrived: Checker[]; gaps: Checker[] } {
  const [arrived, gaps]: [Checker[], Checker[]] = [[], []];
  for (const place of new Set(steps.flat())) {
    const gain = steps.reduce((sum, [from, to]) => sum + Number(to === place) - Number(from === place), 0);
    const count = countOn(position, seat, place);
    for (let index = count - gain; index < count; index++) arrived.push({ seat, place, index });
    for (let index = count; index < count - gain; index++) gaps.push({ seat, place, index });
  }
  return { arrived, gaps };
}
