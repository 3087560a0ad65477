// This file reviews a line that is no stored match, such as an imported game. A browser loads it on demand.
import type { Adviser } from '../games/advice';
import type { Game } from '../games/game';
import { playThrough, positionsOf } from '../games/moves';
import type { ReviewedMove } from '../protocol/http';
import { explained, lessonOf } from './lesson';
import type { Lesson } from './lesson';
import { reviewByEstimate } from './survey';
import { withoutAdviceFor } from './withhold';

export interface LineNews {
  /** This share of the work is done, from 0 to 1. */
  share: number;
  found: ReviewedMove[];
}

export async function reviewLine(
  game: Game,
  adviser: Pick<Adviser, 'survey'>,
  { start, moves }: { start: unknown; moves: readonly unknown[] },
  isInPlay: (position: unknown) => boolean,
  onNews: (news: LineNews) => void,
): Promise<Lesson> {
  const positions = positionsOf(game, start, moves);
  const allowed = (reviewed: ReviewedMove[]): ReviewedMove[] =>
    withoutAdviceFor(isInPlay, game, positions, reviewed);
  const judged = await reviewByEstimate(game, adviser, { positions, moves }, ({ share, faults }) =>
    onNews({ share, found: allowed(faults.map((move) => explained(game, positions[move.ply], move))) }),
  );
  const { movers, position } = playThrough(game, start, moves);
  const lesson = lessonOf(
    game,
    { start, moves, movers, places: game.outcome(position)?.places ?? null },
    judged,
  );
  return { ...lesson, moves: allowed(lesson.moves) };
}
