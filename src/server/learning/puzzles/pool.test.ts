import { expect, test } from 'vitest';
import { games } from '../../../games';
import { PUZZLE_GAMES } from '../../../games/catalog';
import { leadAfter } from '../../../games/chess/tactics';
import { THEMES } from '../../../games/chess/theme-names';
import { replay } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { NOT_BEGUN, solutionOf, tryPuzzleMove } from '../../../games/puzzle-moves';
import { RUN } from '../../../protocol/puzzle-run';
import { poolOf } from './pool';
import { puzzleOf } from './pool-entry';

test.each(PUZZLE_GAMES)('every puzzle in the pool of %s can be solved, and reaches its goal', (gameType) => {
  const game = games[gameType];
  const { byKey, unrated } = poolOf(gameType);
  expect(unrated.length).toBeGreaterThan(2 * RUN.puzzles);
  for (const entry of byKey.values()) {
    const puzzle = puzzleOf(gameType, entry);
    const end = puzzle.line
      .filter((_, ply) => ply % 2 === 0)
      .reduce((progress, move) => tryPuzzleMove(game, puzzle, progress, move), NOT_BEGUN);
    expect(end, entry.key).toEqual({ status: 'solved', mistakes: 0, moves: solutionOf(puzzle) });
    if (puzzle.goal) {
      expect(THEMES).toContain(puzzle.theme);
      expect(leadAfter(puzzle.start, end.moves) - leadAfter(puzzle.start, [])).toBeGreaterThanOrEqual(2);
    } else {
      expect(winnerOf(game.outcome(replay(game, puzzle.start, end.moves)))).toBe(game.turn(puzzle.start));
    }
  }
});
