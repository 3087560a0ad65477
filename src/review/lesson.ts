// This file turns a stored review into grades, reasons and a summary. It never asks an engine.
import { TWO_SEATS } from '../games/game';
import type { Game, Mover, Seat } from '../games/game';
import { positionsOf } from '../games/moves';
import { winnerOf } from '../games/places';
import type { JudgedMove, ReviewSummary, ReviewedMove } from '../protocol/http';
import { accuracyOf } from './accuracy';
import { betterThan, gradeOf, isAtLeast, rankOf, worstFirst } from './grades';
import { summaryWithLuck } from './luck';
import { whyOf } from './why';

/** This is a stored match, or a line from anywhere else. */
export interface ReviewedMatch {
  start: unknown;
  moves: readonly unknown[];
  movers: readonly Mover[];
  /** This is null if there was no result. */
  places: readonly number[] | null;
}

export interface Lesson {
  moves: ReviewedMove[];
  summary: ReviewSummary;
}

const winningSeat = ({ places }: ReviewedMatch): Seat | null => places && winnerOf({ places });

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

/** Grades a move that was made in `position`, and explains it if it was a fault. */
export function explained(game: Game, position: unknown, move: JudgedMove): ReviewedMove {
  const grade = gradeOf(move);
  if (!isAtLeast(grade, 'inaccuracy')) return { ...move, grade };
  return {
    ...move,
    grade,
    better: betterThan(move),
    why: move.odds ? undefined : whyOf(game, position, move),
  };
}

export function summaryOf(
  game: Game,
  match: ReviewedMatch,
  positions: readonly unknown[],
  moves: ReviewedMove[],
): ReviewSummary {
  if (game.review === 'equity') {
    const reviewed = { game, positions, movers: match.movers, winner: winningSeat(match) };
    return summaryWithLuck(reviewed, moves);
  }
  const accuracy = Object.fromEntries(
    TWO_SEATS.map((seat) => [
      game.colors[seat],
      accuracyOf(moves.filter(({ ply }) => match.movers[ply] === seat)),
    ]),
  );
  const worst =
    game.review === 'estimated'
      ? worstFirst(moves.filter(({ better }) => better)).map(({ ply }) => ply)
      : undefined;
  const decision = decisionOf(match, moves, game.outcome(positions.at(-1)) !== null);
  return { ...decision, accuracy, worst };
}

export function lessonOf(game: Game, match: ReviewedMatch, judged: JudgedMove[]): Lesson {
  const positions = positionsOf(game, match.start, match.moves);
  const moves = judged.map((move) => explained(game, positions[move.ply], move));
  return { moves, summary: summaryOf(game, match, positions, moves) };
}
