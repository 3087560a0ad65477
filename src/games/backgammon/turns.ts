// These are the rules for a whole turn: which dice must be played, and in what ways they can be.
import type { Dice, Step } from './position';
import { afterStep, isAllOff, isFirstRunning, mayReach, stepsWith } from './steps';
import type { Board } from './steps';

/** A turn that is being played has this board so far, and must still play these dice. */
export interface Turn {
  board: Board;
  dice: readonly number[];
  steps: readonly Step[];
}

/** Gives the turn as it stands after each step that a die allows, those of the higher die first. */
function* continuationsOf(
  { board, dice, steps }: Turn,
  isWanted: (step: Step) => boolean = () => true,
): Generator<Turn> {
  for (const [at, die] of dice.entries()) {
    if (dice.indexOf(die) < at) continue;
    const left = dice.toSpliced(at, 1);
    for (const step of stepsWith(board, die).filter(isWanted)) {
      const after = afterStep(board, step);
      // A spread would leave room to grow in this list, which a server holds until the match ends.
      const made = steps.concat([step]);
      // Bearing off the last checker ends the game, whatever dice are left.
      yield { board: after, dice: isAllOff(after) ? [] : left, steps: made };
    }
  }
}

export const isComplete = (turn: Turn): boolean => turn.dice.length === 0;

function firstThatCanComplete(turns: Iterable<Turn>): Turn | undefined {
  for (const turn of turns) if (canComplete(turn)) return turn;
  return undefined;
}

const canComplete = (turn: Turn): boolean =>
  isComplete(turn) || firstThatCanComplete(continuationsOf(turn)) !== undefined;

/** As many dice as possible must be played, and if only one can be, the higher. */
export function beginTurn(board: Board, [high, low]: Dice): Turn {
  const choices =
    high === low
      ? [4, 3, 2, 1].map((count) => Array<number>(count).fill(high))
      : [[high, low], [high], [low]];
  return { board, dice: choices.find((dice) => canComplete({ board, dice, steps: [] })) ?? [], steps: [] };
}

/** Lists the turn after each legal step. A step that would leave a playable die unplayed is not legal. */
export const nextSteps = (turn: Turn): Turn[] => [...continuationsOf(turn)].filter(canComplete);

/** Returns the turn after a step, or undefined if the step is not legal. */
export const withStep = (turn: Turn, [from, to]: readonly unknown[]): Turn | undefined =>
  firstThatCanComplete(continuationsOf(turn, (step) => step[0] === from && step[1] === to));

/** The steps of a double can be made in any order, so only the order from back to front is tried. */
function* completionsOf(turn: Turn, farthest: number, goal?: Board): Generator<Turn> {
  if (goal && !mayReach(turn.board, goal)) return;
  if (isComplete(turn)) yield turn;
  const isOrdered = turn.dice[0] === turn.dice[1] && !isFirstRunning(turn.board);
  for (const next of continuationsOf(turn, ([from]) => from <= farthest))
    yield* completionsOf(next, isOrdered ? next.steps.at(-1)![0] : Infinity, goal);
}

/**
 * Gives one complete turn for each board that a roll can lead to, and works only as far as it is read. With a `goal`, it
 * skips the turns that have moved past that board.
 */
export function* turnsWith(board: Board, dice: Dice, goal?: Board): Generator<Turn> {
  const seen = new Set<string>();
  const begun = beginTurn(board, dice);
  let short: Turn | undefined;
  for (const turn of completionsOf(begun, Infinity, goal)) {
    // A turn that bears off the last checker with dice to spare is listed only if they cannot all be played.
    if (turn.steps.length < begun.dice.length) {
      short ??= turn;
      continue;
    }
    const key = String.fromCharCode(...turn.board.own, ...turn.board.other);
    if (!seen.has(key)) yield turn;
    seen.add(key);
  }
  if (seen.size === 0) yield short!;
}
