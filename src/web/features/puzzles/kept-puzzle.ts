// A kept puzzle comes with its answer, so its moves are judged in the browser.
import type { GameType } from '../../../games/catalog';
import type { SeriesKind } from '../../../games/game';
import { NOT_BEGUN, shownOf, solutionOf, tryPuzzleMove } from '../../../games/puzzle-moves';
import type { PuzzleProgress } from '../../../games/puzzle-moves';
import type { PuzzleState } from '../../../protocol/http';
import { rulesOf } from '../../boards';
import {
  isCurrent,
  keep,
  keepDaily,
  kept,
  keptDaily,
  keptFor,
  playerId,
  practiceLeft,
} from '../../today/kept';
import type { Kept, PackedPuzzle } from '../../today/kept';
import { sendDailies } from '../../today/send-dailies';

export interface KeptPuzzle {
  puzzle: PackedPuzzle;
  progress: PuzzleProgress;
  /** The browser has progress that the server lacks, so the server's puzzle must not take its place. */
  isAhead: boolean;
}

function findDaily(stored: Kept, gameType: GameType): KeptPuzzle | undefined {
  const puzzle = keptDaily(stored, gameType);
  if (!puzzle) return undefined;
  const { dailies, today } = keptFor(stored);
  const attempt = dailies?.[gameType]?.id === puzzle.id ? dailies[gameType] : undefined;
  if (attempt?.isUnsent || (attempt && attempt.status !== 'open'))
    return { puzzle, progress: attempt, isAhead: attempt.isUnsent };
  // It may have been finished on another device.
  const listed = isCurrent(today) ? today.puzzles.find((each) => each.gameType === gameType) : undefined;
  const finished =
    listed && listed.status !== 'open'
      ? { ...NOT_BEGUN, moves: puzzle.line, status: listed.status }
      : undefined;
  return { puzzle, progress: finished ?? attempt ?? NOT_BEGUN, isAhead: false };
}

export function findKeptPuzzle(stored: Kept, kind: SeriesKind, gameType: GameType): KeptPuzzle | undefined {
  if (kind === 'daily') return findDaily(stored, gameType);
  const puzzle = practiceLeft(stored).find(
    (each) => (kind === 'rated' || each.kind === kind) && each.gameType === gameType,
  );
  const progress = puzzle && stored.practised?.[puzzle.id];
  return puzzle && { puzzle, progress: progress ?? NOT_BEGUN, isAhead: progress !== undefined };
}

export function stateOf({ puzzle, progress: { moves, mistakes, status } }: KeptPuzzle): PuzzleState {
  const { id, gameType } = puzzle;
  return { id, gameType, ...shownOf(puzzle, { status }), moves, mistakes, status, solved: 0 };
}

export type Step = { to: 'move'; ply: number; move: unknown } | { to: 'solution' } | { to: 'next' };

/** Takes a step in a kept puzzle and stores it. */
export function stepInKeptPuzzle(found: KeptPuzzle, step: Step): PuzzleState {
  const { puzzle, progress: before } = found;
  const { id, gameType, kind } = puzzle;
  const after =
    step.to === 'move'
      ? tryPuzzleMove(rulesOf(gameType), puzzle, before, step.move)
      : step.to === 'solution'
        ? { moves: solutionOf(puzzle), mistakes: before.mistakes, status: 'shown' as const }
        : { ...before, isLeft: true as const };
  if (!after) return stateOf(found);
  if (kind === 'daily') {
    keepDaily(playerId(), gameType, { ...after, id, isUnsent: true });
    sendDailies();
  } else {
    keep(({ practised }) => ({ practised: { ...practised, [id]: after } }));
  }
  return stateOf({ ...found, progress: after });
}

/** Notes the server's word on a daily puzzle, so that it can go on from there without a network. */
export function keepServerProgress({ id, gameType, moves, mistakes, status }: PuzzleState): void {
  if (keptFor(kept.get()).dailies?.[gameType]?.isUnsent) return;
  keepDaily(playerId(), gameType, { id, moves, mistakes, status, isUnsent: false });
}
