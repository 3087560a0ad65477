// This file reviews a game with dice. It tells what each roll was worth from what each move gave up.
import type { Adviser } from '../../../games/advice';
import type { Comparison, Odds, Verdict } from '../../../games/bot';
import { CHANCE } from '../../../games/game';
import type { Game } from '../../../games/game';
import type { JudgedMove } from '../../../protocol/http';
import { costOf, isFault } from '../../../review/grades';

/** A side with this chance to win is said to be winning. */
const WINNING = 0.7;
/** A deep search costs about ten quick ones. A review has this many, or one for every 20 plies if that is more. */
const DEEP_SEARCHES = 16;
const PLIES_PER_DEEP_SEARCH = 20;

function verdictAt({ winChance }: Odds): Verdict {
  if (winChance >= WINNING) return 'win';
  return winChance <= 1 - WINNING ? 'loss' : 'draw';
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

const roundedOdds = ({ equity, winChance }: Odds): Odds => ({
  equity: rounded(equity),
  winChance: rounded(winChance),
});

/** Judges a move by the equity that it gave up. */
export function compareMove(move: unknown, { advised, best, played }: Comparison): Omit<JudgedMove, 'ply'> {
  const odds = { best: roundedOdds(best), played: roundedOdds(played) };
  return {
    move,
    before: verdictAt(best),
    after: verdictAt(played),
    best: [odds.played.equity < odds.best.equity ? advised : move],
    odds,
  };
}

/**
 * Every move gets a quick search. Faults then get a deep one while those last, the smallest first, since they are
 * the likeliest to be no fault at all. `onDone` is called once for each ply.
 */
export async function reviewByEquity(
  game: Game,
  adviser: Adviser,
  { positions, moves }: { positions: readonly unknown[]; moves: readonly unknown[] },
  onDone: () => void,
): Promise<JudgedMove[]> {
  async function judgeTurn(ply: number, isQuick: boolean): Promise<JudgedMove> {
    const comparison = await adviser.compare(positions[ply], moves[ply], isQuick);
    if (!comparison.isForced) return { ply, ...compareMove(moves[ply], comparison) };
    return { ply, ...compareMove(moves[ply], { ...comparison, best: comparison.played }), isForced: true };
  }

  async function judgeRoll(ply: number, next?: JudgedMove): Promise<JudgedMove> {
    const luck = rounded(await adviser.luck(positions[ply], moves[ply]));
    // The game may have been given up before its last roll was played.
    const verdict =
      next?.before ?? verdictAt((await adviser.compare(positions[ply + 1], undefined, true)).best);
    return { ply, move: moves[ply], before: verdict, after: verdict, best: [], luck };
  }

  const review = Array<JudgedMove>(moves.length);
  for (let ply = moves.length - 1; ply >= 0; ply--) {
    const isRoll = game.turn(positions[ply]) === CHANCE;
    review[ply] = await (isRoll ? judgeRoll(ply, review[ply + 1]) : judgeTurn(ply, true));
    if (!isFault(review[ply]!)) onDone();
  }

  const faults = review.filter(isFault).sort((a, b) => costOf(a) - costOf(b));
  const deepSearches = Math.max(DEEP_SEARCHES, moves.length / PLIES_PER_DEEP_SEARCH);
  for (const [index, { ply }] of faults.entries()) {
    if (index < deepSearches) review[ply] = await judgeTurn(ply, false);
    onDone();
  }
  return review;
}
