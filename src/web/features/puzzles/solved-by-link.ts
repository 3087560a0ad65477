// A visitor who solves today's puzzle from a link has no streak yet. The tab keeps their moves until they sign in.
import { useEffect, useState } from 'react';
import type { PuzzleState } from '../../../protocol/http';
import { call } from '../../lib/api';
import { refetchCall } from '../../lib/query';
import { savedForTab } from '../../lib/storage';

const KEY = 'local:solved-by-link';

interface Solution {
  id: string;
  tries: unknown[];
}

export const keepSolution = (solution: Solution): void => savedForTab.set(KEY, JSON.stringify(solution));

/**
 * Sends the kept moves if they are for this puzzle, and then reloads the puzzle. If that fails, the next
 * visit tries again.
 */
export function useKeptSolution(puzzle: PuzzleState | undefined): void {
  const [kept] = useState(() => savedForTab.getJson(KEY) as Solution | null);
  const isWanted = puzzle?.status === 'open' && puzzle.id === kept?.id;
  useEffect(() => {
    if (!isWanted) return;
    call('POST /shared-puzzles/:id', { params: { id: kept.id }, body: { tries: kept.tries } }).then(
      () => {
        savedForTab.remove(KEY);
        refetchCall('GET /puzzles/:kind');
      },
      () => undefined,
    );
  }, [isWanted, kept]);
}
