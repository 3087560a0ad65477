// This file works out what the review of a game with dice shows.
import { catalog } from '../../../games/catalog';
import { TWO_SEATS, colorOf, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import type { ReviewSummary, ReviewedMove } from '../../../protocol/http';
import type { TFunction } from '../../../protocol/strings';
import type { Review, Subject } from './subject';

/** Smaller gaps than these are called even. Luck is in equity, and accuracy out of 100. */
const LUCK_GAP = 0.25;
const ACCURACY_GAP = 2;
/** A roll that is worth this much more or less than the average is remarked on. */
const NOTABLE_LUCK = 0.3;

const STANDINGS = ['worse', 'same', 'better'] as const;
type Standing = (typeof STANDINGS)[number];

const standingOf = (gap: number, least: number): Standing =>
  STANDINGS[Math.abs(gap) < least ? 1 : Math.sign(gap) + 1]!;

/** Compares one colour's play and dice with the other's. */
export function compareSides(
  { accuracy, cost, luck }: ReviewSummary,
  own: string,
  other: string,
): { play: Standing; dice: Standing } {
  const gap = accuracy[own] === null || accuracy[other] === null ? 0 : accuracy[own]! - accuracy[other]!;
  // Accuracy is by the move and cost is a total. Nobody is said to have played better unless the two agree.
  const isAgreed = gap * (cost![other]! - cost![own]!) > 0;
  return {
    play: standingOf(isAgreed ? gap : 0, ACCURACY_GAP),
    dice: standingOf(luck![own]! - luck![other]!, LUCK_GAP),
  };
}

/** Says who played better and who rolled better. A watcher is told of the better player first, or else the luckier. */
export function saySkillAndLuck(
  t: TFunction,
  { gameType, nameOf, ownSeat }: Pick<Subject, 'gameType' | 'nameOf' | 'ownSeat'>,
  summary: ReviewSummary,
): string {
  const game = catalog[gameType];
  const sides = TWO_SEATS.map((seat) =>
    compareSides(summary, colorOf(game, seat), colorOf(game, otherSeat(seat))),
  );
  const isSecondAhead = (sides[1]!.play === 'same' ? sides[1]!.dice : sides[1]!.play) === 'better';
  const seat = ownSeat ?? Number(isSecondAhead);
  const { play, dice } = sides[seat]!;
  return t(`review:dice.${ownSeat === undefined ? 'watcher' : 'own'}.${play}.${dice}`, {
    name: nameOf(seat),
    other: nameOf(otherSeat(seat)),
  });
}

export const percentOf = (chance: number): number => Math.round(100 * chance);

export const equityText = (equity: number): string =>
  `${equity <= -0.005 ? '−' : equity >= 0.005 ? '+' : ''}${Math.abs(equity).toFixed(2)}`;

export function sayCost(t: TFunction, { best, played }: NonNullable<ReviewedMove['odds']>): string {
  const [from, to] = [percentOf(best.winChance), percentOf(played.winChance)];
  return t(to < from ? 'review:dice.lowersChance' : 'review:dice.costsPoints', { from, to });
}

/** Remarks on the roll that the move at this ply has to play, if it was far from average. */
export function sayLuck(t: TFunction, { moves }: Review, ply: number): string {
  const luck = moves[ply - 1]?.luck ?? 0;
  return Math.abs(luck) < NOTABLE_LUCK ? '' : t(luck > 0 ? 'review:dice.lucky' : 'review:dice.unlucky');
}

/** Returns a seat's best and worst rolls. Either is missing if no roll was above, or below, the average. */
export function extremeRolls(
  { moves }: Review,
  { movers }: Subject,
  seat: Seat,
): { luckiest?: ReviewedMove; unluckiest?: ReviewedMove } {
  const rolls = moves
    .filter(({ ply, luck }) => luck !== undefined && movers[ply + 1] === seat)
    .sort((a, b) => b.luck! - a.luck!);
  return {
    luckiest: rolls.find(({ luck }) => luck! > 0),
    unluckiest: rolls.findLast(({ luck }) => luck! < 0),
  };
}

/** Returns a seat's chance to win: with the roll known where a move is to come, and otherwise as the last move left it. */
export function winChanceAt({ moves }: Review, { movers }: Subject, ply: number, seat: Seat): number {
  const known = [ply, ply - 1, ply - 2].find((at) => moves[at]?.odds);
  if (known === undefined) return 0.5;
  const { winChance } = moves[known]!.odds![known === ply ? 'best' : 'played'];
  return movers[known] === seat ? winChance : 1 - winChance;
}
