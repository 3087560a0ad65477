import { games } from '../../../games';
import { positionsOf } from '../../../games/moves';
import type { ReviewedMove } from '../../../protocol/http';
import type { Match } from '../../matches';

/** A finished game may have passed through a position that its reader has to move in now, so no move is advised there. */
export function withoutAdviceFor<Lesson extends { moves: ReviewedMove[] }>(
  isInPlay: (position: unknown) => boolean,
  { gameType, start, moves }: Match,
  lesson: Lesson,
): Lesson {
  const isWithheld = positionsOf(games[gameType], start, moves).map(isInPlay);
  if (!isWithheld.includes(true)) return lesson;
  const withhold = (move: ReviewedMove): ReviewedMove => {
    if (isWithheld[move.ply])
      return { ...move, best: [], better: undefined, options: undefined, why: undefined };
    if (!isWithheld[move.ply + 1]) return move;
    // The move that led there would otherwise come with its best reply.
    return { ...move, why: undefined, estimate: move.estimate && { ...move.estimate, reply: undefined } };
  };
  return { ...lesson, moves: lesson.moves.map(withhold) };
}
