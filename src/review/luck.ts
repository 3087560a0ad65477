// This file sums up the review of a game with dice, with each player's luck apart from their skill.
import { CHANCE, TWO_SEATS, otherSeat } from '../games/game';
import type { Game, Mover, Seat } from '../games/game';
import type { ReviewSummary, ReviewedMove } from '../protocol/http';
import { costOf, isAtLeast } from './grades';

/** Giving up this much equity with the average move leaves an accuracy of 37%, and a tenth of it 90%. */
const ACCURACY_SCALE = 0.15;
/** A game is as good as over when either side has less than this chance to win. */
const SETTLED = 0.02;

interface ReviewedGame {
  game: Game;
  /** The start, then the position after each move. */
  positions: readonly unknown[];
  movers: readonly Mover[];
  winner: Seat | null;
}

const totalOf = (values: number[]): number =>
  Math.round(1000 * values.reduce((sum, value) => sum + value, 0)) / 1000;

/** Almost any move is sound once a game is settled, so sound moves there count only if there were no others. */
function accuracyOf(choices: ReviewedMove[]): number | null {
  const telling = choices.filter(
    ({ odds, grade }) =>
      Math.abs(odds!.best.winChance - 0.5) < 0.5 - SETTLED || isAtLeast(grade, 'inaccuracy'),
  );
  const counted = telling.length > 0 ? telling : choices;
  if (counted.length === 0) return null;
  return Math.round(100 * Math.exp(-totalOf(counted.map(costOf)) / counted.length / ACCURACY_SCALE));
}

function sideOf({ game, positions, movers }: ReviewedGame, review: ReviewedMove[], seat: Seat) {
  const choices = review.filter(({ ply, grade }) => grade && movers[ply] === seat);
  const rolls = review.filter(({ ply }) => movers[ply] === CHANCE && game.turn(positions[ply + 1]) === seat);
  return {
    cost: totalOf(choices.map(costOf)),
    luck: totalOf(rolls.map(({ luck }) => luck!)),
    accuracy: accuracyOf(choices),
    worst: choices.toSorted((a, b) => costOf(b) - costOf(a))[0],
  };
}

type Side = ReturnType<typeof sideOf>;

/** The loser's worst move decided the game only if their play cost them more than their dice did. */
function decidingMove(winner: Side, { worst, cost, luck }: Side): ReviewedMove | undefined {
  const wasOutplayed = cost - winner.cost > Math.max(0, winner.luck - luck);
  return wasOutplayed && isAtLeast(worst?.grade, 'mistake') ? worst : undefined;
}

export function summaryWithLuck(reviewed: ReviewedGame, review: ReviewedMove[]): ReviewSummary {
  const { game, positions, winner } = reviewed;
  const sides = TWO_SEATS.map((seat) => sideOf(reviewed, review, seat));
  const byColor = <Field extends keyof Side>(field: Field): Record<string, Side[Field]> =>
    Object.fromEntries(sides.map((side, seat) => [game.colors[seat]!, side[field]]));
  const move = winner === null ? undefined : decidingMove(sides[winner]!, sides[otherSeat(winner)]!);
  const otherwise = game.outcome(positions.at(-1)) ? 'nothing' : 'ending';
  return {
    decidedBy: move ? 'move' : otherwise,
    ply: move?.ply ?? null,
    accuracy: byColor('accuracy'),
    cost: byColor('cost'),
    luck: byColor('luck'),
  };
}
