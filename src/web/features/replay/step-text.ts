// These are the words for each stop of a replay.
import { CHANCE } from '../../../games/game';
import type { ReviewedMove } from '../../../protocol/http';
import type { TFunction } from '../../../protocol/strings';
import { kitOf, rulesOf } from '../../boards';
import { numberAt, sayBetter, sayVerdict, sayWhy } from './review-text';
import { rollsEachTurn } from './stops';
import type { Subject } from './subject';

export interface Steps {
  subject: Subject;
  stops: readonly number[];
  review?: readonly ReviewedMove[];
  /** This is the heading of the last position. */
  endingTitle: string;
}

function turnHeadingAt(t: TFunction, { subject, stops }: Steps, at: number): string {
  const { movers } = subject;
  if (at === 0) return t('review:dice.start');
  if (movers[at] !== CHANCE)
    return t('review:dice.turn', { number: numberAt(subject, at), last: Math.floor(movers.length / 2) });
  const gamesOver = stops.filter((each) => each > 0 && each <= at && movers[each] === CHANCE);
  return t('review:dice.gameOver', { number: gamesOver.length });
}

export function headingAt(t: TFunction, steps: Steps, at: number): string {
  const { subject, review } = steps;
  if (at === subject.movers.length) return steps.endingTitle;
  if (rollsEachTurn(rulesOf(subject.gameType))) return turnHeadingAt(t, steps, at);
  const last = numberAt(subject, subject.movers.length - 1);
  if (review) return t('review:before', { number: numberAt(subject, at), last });
  return t('games:replay.position', { ply: at && numberAt(subject, at - 1), last });
}

/** A screen reader is told the heading, and then the review's verdict or the game's own advice. */
export function commentAt(t: TFunction, steps: Steps, at: number): string {
  const { subject, review } = steps;
  const { gameType, movers, positions } = subject;
  const move = movers[at] === CHANCE ? undefined : review?.[at];
  const lines = move
    ? [sayVerdict(t, subject, move), sayWhy(t, subject, move), sayBetter(t, subject, move)]
    : (kitOf(gameType).replayAdvice?.(t, positions[at], positions[at + 1]).lines ?? []);
  return `${headingAt(t, steps, at)}. ${lines.join(' ')}`.trim();
}
