import { worthOf } from '../games/bot';
import { chancesOf } from '../games/chances';
import type { Grade, ReviewedMove } from '../protocol/http';

const MARKS: Record<Grade, number> = { best: 100, good: 90, inaccuracy: 60, mistake: 30, blunder: 0 };
/** A harmonic mean cannot take a mark of 0, so an estimated review gives this one instead. */
const LOWEST_MARK = 5;
/** Almost any move is sound once either side's chances are beyond `chances`, so a sound one there has this weight. */
const DECIDED = { chances: 0.8, weight: 0.25 };

/**
 * A position in which all moves are equal says nothing about the player, so such positions count only if
 * there were no others.
 */
function exactAccuracy(own: ReviewedMove[]): number {
  const choices = own.filter(({ options }) => new Set(options!.map(worthOf)).size > 1);
  const counted = choices.length > 0 ? choices : own;
  return counted.reduce((sum, { grade }) => sum + MARKS[grade!], 0) / counted.length;
}

/** In a plain mean, many easy moves would hide a few that lose the game. So it is averaged with the harmonic mean. */
function estimatedAccuracy(own: ReviewedMove[]): number {
  let [weights, marks, inverses] = [0, 0, 0];
  for (const { grade, estimate, better } of own) {
    const mark = estimate!.givesAway ? LOWEST_MARK : Math.max(LOWEST_MARK, MARKS[grade!]);
    const weight = !better && Math.abs(chancesOf(estimate!.before)) > DECIDED.chances ? DECIDED.weight : 1;
    weights += weight;
    marks += weight * mark;
    inverses += weight / mark;
  }
  return (marks / weights + weights / inverses) / 2;
}

/** Gives one player's accuracy out of 100, in a game without dice. It is null if they never moved. */
export function accuracyOf(own: ReviewedMove[]): number | null {
  if (!own[0]) return null;
  return Math.round(own[0].estimate ? estimatedAccuracy(own) : exactAccuracy(own));
}
