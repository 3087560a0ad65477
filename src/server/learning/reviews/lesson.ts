// This file turns a stored review into grades, reasons and a summary. It never asks an engine.
import { games } from '../../../games';
import { worthOf } from '../../../games/bot';
import { TWO_SEATS } from '../../../games/game';
import { positionsOf } from '../../../games/moves';
import type { Grade, JudgedMove, ReviewSummary, ReviewedMove } from '../../../protocol/http';
import type { Match } from '../../matches';
import { winningSeat } from '../../matches';
import { betterThan, gradeOf, isAtLeast, rankOf } from './grades';
import { summaryWithLuck } from './luck';
import { whyOf } from './why';

type ReviewedMatch = Pick<Match, 'gameType' | 'start' | 'moves' | 'movers' | 'places'>;

const MARKS: Record<Grade, number> = { best: 100, good: 90, inaccuracy: 60, mistake: 30, blunder: 0 };

/**
 * A position in which all moves are equal says nothing about the player, so such positions count only if
 * there were no others.
 */
function accuracyOf(own: ReviewedMove[]): number | null {
  const choices = own.filter(({ options }) => !options || new Set(options.map(worthOf)).size > 1);
  const counted = choices.length > 0 ? choices : own;
  const total = counted.reduce((sum, { grade }) => sum + MARKS[grade!], 0);
  return counted.length > 0 ? Math.round(total / counted.length) : null;
}

const worstOf = (faults: ReviewedMove[]): ReviewedMove | undefined =>
  faults.toSorted((a, b) => rankOf(b.grade) - rankOf(a.grade))[0];

/**
 * Finds the move that decided the game. In a win, it is the loser's worst fault that the winner did not let
 * off. In a draw, it is the last win that was let go, preferring one that was near enough to see.
 */
function decidingMove(match: ReviewedMatch, review: ReviewedMove[]): ReviewedMove | undefined {
  const { movers } = match;
  const winner = winningSeat(match);
  const faults = review.filter(({ grade }) => isAtLeast(grade, 'inaccuracy'));
  if (winner === null) {
    const letGo = faults.filter(({ before, after }) => before === 'win' && after !== 'win');
    return letGo.findLast(({ grade }) => isAtLeast(grade, 'mistake')) ?? letGo.at(-1);
  }
  const lettingOff = faults.findLast(
    ({ ply, grade, after, estimate }) =>
      movers[ply] === winner && (after !== 'win' || (!estimate && grade === 'blunder')),
  );
  const losers = faults.filter(({ ply }) => movers[ply] !== winner);
  return worstOf(losers.filter(({ ply }) => ply > (lettingOff?.ply ?? -1))) ?? losers.at(-1);
}

function decisionOf(
  match: ReviewedMatch,
  review: ReviewedMove[],
  isPlayedOut: boolean,
): Omit<ReviewSummary, 'accuracy'> {
  const last = review.at(-1);
  const move = decidingMove(match, review);
  const winner = winningSeat(match);
  const lastMoverWon = winner === match.movers.at(-1);
  let expected: JudgedMove['after'] = 'draw';
  if (winner !== null) expected = lastMoverWon ? 'win' : 'loss';
  // Nobody resigns over a slip that they could not have seen.
  if (!isPlayedOut && (last?.after !== expected || !move || !isAtLeast(move.grade, 'mistake')))
    return { decidedBy: 'ending', ply: null };
  return move ? { decidedBy: 'move', ply: move.ply } : { decidedBy: 'nothing', ply: null };
}

export function lessonOf(
  match: ReviewedMatch,
  judged: JudgedMove[],
): { moves: ReviewedMove[]; summary: ReviewSummary } {
  const game = games[match.gameType];
  const positions = positionsOf(game, match.start, match.moves);
  const moves = judged.map((move): ReviewedMove => {
    const grade = gradeOf(move);
    if (!isAtLeast(grade, 'inaccuracy')) return { ...move, grade };
    const why = move.odds ? undefined : whyOf(game, positions[move.ply], move);
    return { ...move, grade, better: betterThan(move), why };
  });
  if (game.review === 'equity') {
    const reviewed = { game, positions, movers: match.movers, winner: winningSeat(match) };
    return { moves, summary: summaryWithLuck(reviewed, moves) };
  }
  const accuracy = Object.fromEntries(
    TWO_SEATS.map((seat) => [
      game.colors[seat],
      accuracyOf(moves.filter(({ ply }) => match.movers[ply] === seat)),
    ]),
  );
  return {
    moves,
    summary: { ...decisionOf(match, moves, game.outcome(positions.at(-1)) !== null), accuracy },
  };
}
