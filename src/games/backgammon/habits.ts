// The weaker opponents err as people do: they overlook plays, love to hit, fear a lone checker, and judge roughly.
import type { Opponent, Random } from '../game';
import type { RankedPlay } from './judge';
import { BAR, OFF } from './position';
import type { Board } from './steps';

export interface Habits {
  /** The player thinks of about this many plays, and of every one that hits, pins or bears off. */
  seen: number;
  /** This much equity is added for each hit or pin, and half as much is taken off for each lone checker. */
  bias: number;
  /** A play's equity is misjudged by up to this much. */
  noise: number;
}

export const HABITS: Partial<Record<Opponent, Habits>> = {
  chick: { seen: 2, bias: 0.3, noise: 0.8 },
  cat: { seen: 4, bias: 0.25, noise: 0.45 },
  fennec: { seen: 7, bias: 0.2, noise: 0.28 },
  camel: { seen: 12, bias: 0.15, noise: 0.16 },
  falcon: { seen: 25, bias: 0.09, noise: 0.09 },
};

const caughtOn = ({ other, otherPinned }: Board): number => other[BAR]! + otherPinned.length;

/** A lone checker is in no danger in ٣١. */
const blotsOn = ({ variant, own }: Board): number =>
  variant === 'thirtyOne' ? 0 : own.slice(OFF + 1, BAR).filter((count) => count === 1).length;

export function pickByHabit(
  start: Board,
  plays: readonly RankedPlay[],
  habits: Habits,
  random: Random,
): RankedPlay {
  const isObvious = (board: Board): boolean =>
    caughtOn(board) > caughtOn(start) || board.own[OFF]! > start.own[OFF]!;
  const first = Math.floor(random() * plays.length);
  const seen = plays.filter(
    ({ board }, at) => at === first || isObvious(board) || random() < habits.seen / plays.length,
  );
  const appeals = seen.map(
    ({ board, equity }) =>
      equity +
      habits.bias * (caughtOn(board) + board.own[OFF]! - blotsOn(board) / 2) +
      habits.noise * (random() - random()),
  );
  return seen[appeals.indexOf(Math.max(...appeals))]!;
}
