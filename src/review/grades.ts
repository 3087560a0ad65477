// A move is graded by what a person could have seen, not by what theory says of it.
import { HORIZON } from '../games/advice';
import { bestOf } from '../games/bot';
import type { Evaluation, Option } from '../games/bot';
import { chancesOf } from '../games/chances';
import { sameJson } from '../games/moves';
import type { Grade, JudgedMove } from '../protocol/http';

const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];

/** A move that has no grade is below them all. */
export const rankOf = (grade: Grade | undefined): number => (grade ? GRADES.indexOf(grade) : -1);

export const isAtLeast = (grade: Grade | undefined, least: Grade): boolean => rankOf(grade) >= rankOf(least);

/** Returns how many moves the winner needs, or Infinity if the end is too far for a person to see. */
export const visibleDistanceOf = (option: Option): number =>
  option.in !== null && option.in <= HORIZON ? option.in : Infinity;

export const optionOf = ({ move, options }: Pick<JudgedMove, 'move' | 'options'>): Option =>
  options!.find((option) => sameJson(option.move, move))!;

/**
 * Grades a move that keeps the result but changes its length: a win in `long` moves where there was one in
 * `short`, or the reverse for a loss.
 */
function gradeOfLength(short: number, long: number, isWin: boolean): Grade {
  const gap = long - short;
  if (short === 1) return isWin || gap > 1 ? 'blunder' : 'inaccuracy';
  if (short === 2 && gap > 1) return 'blunder';
  if (short === 3 && gap > 2) return isWin ? 'inaccuracy' : 'mistake';
  return short === 4 && gap > 2 && !isWin ? 'inaccuracy' : 'good';
}

function gradeExactly(played: Option, best: Option): Grade {
  const ofPlayed = visibleDistanceOf(played);
  const ofBest = visibleDistanceOf(best);
  if (played.result !== best.result) {
    const nearest = Math.min(best.result === 'win' ? ofBest : Infinity, ofPlayed);
    if (nearest <= 3) return 'blunder';
    return nearest <= HORIZON ? 'mistake' : 'inaccuracy';
  }
  if (ofPlayed === ofBest) return played.in === best.in ? 'best' : 'good';
  return gradeOfLength(Math.min(ofPlayed, ofBest), Math.max(ofPlayed, ofBest), played.result === 'win');
}

const BLUNDER = 0.3;
/** A move gets a grade when it gives away at least this much, on a scale of chances from -1 to 1. */
const COSTS: [Grade, number][] = [
  ['blunder', BLUNDER],
  ['mistake', 0.2],
  ['inaccuracy', 0.1],
];

/** Returns the share of their chances that a move cost its player, in an estimated review. */
export const chancesLost = ({ move, best, estimate }: Omit<JudgedMove, 'ply'>): number =>
  estimate && !sameJson(move, best[0]) ? chancesOf(estimate.before) - chancesOf(estimate.after) : 0;

/** A lead of this much decides a game, so a blunder is measured as if no lead but a mate were greater. */
const DECISIVE = 600;

const undecidedChancesOf = ({ lead, winIn }: Evaluation): number =>
  chancesOf({ lead: winIn !== undefined ? lead : Math.max(-DECISIVE, Math.min(DECISIVE, lead)) });

/**
 * A blunder changes the likely result. Once a game is decided nothing can, so a piece that is given away there, or a
 * quick mate that is missed or allowed, is a mistake.
 */
function gradeByEstimate({ before, after, givesAway }: NonNullable<JudgedMove['estimate']>): Grade {
  const [mate, mateAfter] = [before.winIn ?? Infinity, after.winIn ?? Infinity];
  const missesMate = before.lead > 0 && mate <= 2 && (after.lead < 0 || mateAfter >= mate);
  const allowsMate =
    after.lead < 0 &&
    -mateAfter > 0 &&
    -mateAfter <= 2 &&
    (before.lead > 0 || Math.abs(mate) > 1 - mateAfter);
  const given = chancesOf(before) - chancesOf(after);
  const grade = COSTS.find(([, least]) => given >= least)?.[0];
  if (grade === 'blunder' && undecidedChancesOf(before) - undecidedChancesOf(after) >= BLUNDER) return grade;
  if (grade === 'blunder' || givesAway || allowsMate || (missesMate && mate === 1)) return 'mistake';
  return grade ?? (missesMate ? 'inaccuracy' : 'good');
}

/** These are the bands that backgammon players use, in equity. */
const EQUITY_COSTS: [Grade, number][] = [
  ['blunder', 0.16],
  ['mistake', 0.08],
  ['inaccuracy', 0.04],
  ['good', 0.001],
];

/** Returns the equity that a move gave up, in a game with dice. Equities are kept to three decimal places. */
export const costOf = ({ odds }: Pick<JudgedMove, 'odds'>): number =>
  odds ? Math.round(1000 * (odds.best.equity - odds.played.equity)) / 1000 : 0;

/** A roll has no grade, and nor has a move that the server made for a player. */
export function gradeOf(judged: Omit<JudgedMove, 'ply'>): Grade | undefined {
  const { move, best, options, estimate, odds, isForced, luck } = judged;
  if (isForced || luck !== undefined) return undefined;
  if (odds) return EQUITY_COSTS.find(([, least]) => costOf(judged) >= least)?.[0] ?? 'best';
  if (estimate) return sameJson(move, best[0]) ? 'best' : gradeByEstimate(estimate);
  return gradeExactly(optionOf(judged), bestOf(options!)[0]!);
}

export const isFault = (judged: Omit<JudgedMove, 'ply'>): boolean => isAtLeast(gradeOf(judged), 'inaccuracy');

export const betterThan = ({ best, options }: Pick<JudgedMove, 'best' | 'options'>): unknown[] =>
  options ? bestOf(options).map(({ move }) => move) : best;

/** Sorts the moves of an estimated review by grade, then by the chances and the material that they gave away. */
export function worstFirst<Move extends JudgedMove>(moves: readonly Move[]): Move[] {
  const harmOf = (move: Move): number =>
    10 * rankOf(gradeOf(move)) + chancesLost(move) + (move.estimate?.givesAway ?? 0) / 100;
  return moves
    .map((move) => ({ move, harm: harmOf(move) }))
    .sort((a, b) => b.harm - a.harm)
    .map(({ move }) => move);
}
