import type { BackgammonPosition, Step } from '../../../games/backgammon/position';
import { moverBoard } from '../../../games/backgammon/rules';
import { afterSteps, isSameBoard } from '../../../games/backgammon/steps';

/** Joins each checker's steps into one, as players do: 8/6 6/5 is 8/5. A stop that hits is kept, since it matters. */
export function journeysOf(before: BackgammonPosition, steps: readonly Step[]): readonly Step[] {
  const board = moverBoard(before);
  const reached = afterSteps(board, steps);
  for (const [first, [from, stop]] of steps.entries())
    for (const [second, [onwardFrom, to]] of steps.entries()) {
      if (onwardFrom !== stop) continue;
      const joined = steps.with(first, [from, to]).toSpliced(second, 1);
      if (isSameBoard(afterSteps(board, joined), reached)) return journeysOf(before, joined);
    }
  return steps;
}
