// These are the rules for moving one checker by one die. The three variants differ only here and in `ending.ts`.
import { otherSeat } from '../game';
import type { Seat } from '../game';
import { BAR, CHECKERS, HOME, OFF, START, bySide, opposite, rearmostOf, sideOf } from './position';
import type { BackgammonPosition, Counts, Step, Variant } from './position';

/** A board is the checkers as the mover sees them. Each side's points are by its own numbering. */
export interface Board {
  variant: Variant;
  own: Counts;
  other: Counts;
  ownPinned: readonly number[];
  otherPinned: readonly number[];
}

type Layout = Pick<BackgammonPosition, 'checkers' | 'pinned'>;

export const boardFor = ({ variant, checkers, pinned }: BackgammonPosition, seat: Seat): Board => ({
  variant,
  own: sideOf(checkers, seat),
  other: sideOf(checkers, otherSeat(seat)),
  ownPinned: sideOf(pinned, seat),
  otherPinned: sideOf(pinned, otherSeat(seat)),
});

export const layoutOf = (board: Board, seat: Seat): Layout => ({
  checkers: bySide(seat, board.own, board.other),
  pinned: bySide(seat, board.ownPinned, board.otherPinned),
});

/** Gives the same board as the other side sees it. */
export const turned = ({ variant, own, other, ownPinned, otherPinned }: Board): Board => ({
  variant,
  own: other,
  other: own,
  ownPinned: otherPinned,
  otherPinned: ownPinned,
});

export const isAllOff = ({ own }: Board): boolean => own[OFF] === CHECKERS;

/** Tells whether a checker of either side has yet to pass one of the other's. */
export const hasContact = ({ own, other }: Board): boolean => rearmostOf(own) + rearmostOf(other) >= BAR;

/** In ٣١ a second checker may not move until the first has reached home. */
export const isFirstRunning = ({ variant, own }: Board): boolean =>
  variant === 'thirtyOne' && own.findIndex((count) => count > 0) > HOME;

function isOpen({ variant, other, ownPinned }: Board, point: number): boolean {
  const most = variant === 'thirtyOne' ? 0 : 1;
  return other[opposite(point)]! <= most && !ownPinned.includes(point);
}

/** Lists the points that a checker may leave, the farthest from home first. */
function sourcesOn(board: Board): number[] {
  const { own, ownPinned } = board;
  if (own[BAR]! > 0) return [BAR];
  const sources = [];
  for (let point = START; point > OFF; point--)
    if (own[point]! > 0 && !ownPinned.includes(point)) sources.push(point);
  return isFirstRunning(board) ? sources.slice(-1) : sources;
}

/** Lists the steps that one die allows, whatever that leaves for the other. */
export function stepsWith(board: Board, die: number): Step[] {
  const rearmost = rearmostOf(board.own);
  const canBearOff = (from: number): boolean => rearmost <= HOME && (from === die || from === rearmost);
  return sourcesOn(board)
    .filter((from) => (from > die ? isOpen(board, from - die) : canBearOff(from)))
    .map((from) => [from, Math.max(OFF, from - die)]);
}

function moved(counts: Counts, [from, to]: Step): Counts {
  const after = counts.slice();
  after[from]!--;
  after[to]!++;
  return after;
}

export function afterStep(board: Board, step: Step): Board {
  const [from, to] = step;
  const own = moved(board.own, step);
  const meetsOne = to !== OFF && board.own[to] === 0 && board.other[opposite(to)] === 1;
  if (board.variant !== 'mahbousa')
    return { ...board, own, other: meetsOne ? moved(board.other, [opposite(to), BAR]) : board.other };
  const held = board.otherPinned.filter((point) => point !== opposite(from) || own[from]! > 0);
  return { ...board, own, otherPinned: meetsOne ? [...held, opposite(to)].sort((a, b) => a - b) : held };
}

export const afterSteps = (board: Board, steps: readonly Step[]): Board => steps.reduce(afterStep, board);

/** Compares two boards that the same roll led to. */
export const isSameBoard = (a: Board, b: Board): boolean =>
  a.own.every((count, point) => count === b.own[point] && a.other[point] === b.other[point]);

/** Checkers never move back, so the goal is out of reach once fewer stand at or behind some point than it has there. */
export function mayReach({ own }: Board, goal: Board): boolean {
  let spare = 0;
  for (let point = BAR; point > OFF && spare >= 0; point--) spare += own[point]! - goal.own[point]!;
  return spare >= 0;
}
