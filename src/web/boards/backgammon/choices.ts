// These functions turn a tap or a drag into the next state of a turn.
import { nextSteps } from '../../../games/backgammon/turns';
import type { Turn } from '../../../games/backgammon/turns';

export const fromOf = ({ steps }: Turn): number => steps.at(-1)![0];
export const toOf = ({ steps }: Turn): number => steps.at(-1)![1];

/** Lists the turn after each legal step, with those of the die that is to be tried first at the head. */
export function choicesIn(turn: Turn, isLowerFirst: boolean): Turn[] {
  const choices = nextSteps(turn);
  return isLowerFirst ? choices.toReversed() : choices;
}

/** Maps each place that one checker can reach, with one die or more, to the turn that takes it there. */
export function reachOf(turn: Turn, from: number, isLowerFirst: boolean): Map<number, Turn> {
  const reach = new Map<number, Turn>();
  const queue = [{ turn, at: from }];
  for (const { turn: before, at } of queue)
    for (const next of choicesIn(before, isLowerFirst)) {
      if (fromOf(next) !== at || reach.has(toOf(next))) continue;
      reach.set(toOf(next), next);
      queue.push({ turn: next, at: toOf(next) });
    }
  return reach;
}

/** A tap moves a checker from the place. If none can leave it, the tap brings one that can reach it. */
export const choiceAt = (choices: readonly Turn[], place: number): Turn | undefined =>
  choices.find((next) => fromOf(next) === place) ?? choices.find((next) => toOf(next) === place);

/** Gives the die that the last step of `next` used. */
export const dieOf = (turn: Turn, next: Turn): number =>
  turn.dice.find((die) => !next.dice.includes(die)) ?? turn.dice[0]!;
