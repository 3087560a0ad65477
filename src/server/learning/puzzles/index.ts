import { PUZZLE_GAMES } from '../../../games/catalog';
import { DAY, LIFETIMES, MINUTE } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { parseJson } from '../../storage/json';
import { expired } from '../../storage/sweep';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import { deleteRowsOf } from '../../people';
import { currentStreak } from '../daily/streak';
import { attemptSchema } from './attempt';
import { puzzleCalls } from './calls';
import { packCalls } from './packs';
import { readSolver } from './ratings';
import { bestAfter } from './run';
import { readRun, runCalls } from './run-calls';
import { PuzzleSupply } from './supply';

export const puzzlesFeature = (core: Core, supply = new PuzzleSupply(core)): Feature => ({
  jobs: [new Job('Composing tomorrow’s puzzles', 10 * MINUTE, core.log, () => supply.prepareTomorrow())],
  calls(api) {
    puzzleCalls(api, core, supply);
    packCalls(api, core, supply);
    runCalls(api, core);
  },
  sweeps: [
    expired('shared_puzzles', ['id'], 'shared_at', LIFETIMES.sharedPuzzle),
    expired('puzzle_packs', ['day'], 'ends_at', DAY),
  ],

  /** The export leaves out the puzzles themselves, whose answers the user may not have found yet. */
  async exportUser({ userId }) {
    const rows = await core.db.read
      .selectFrom('puzzle_attempts')
      .selectAll()
      .where('user_id', '=', userId)
      .execute();
    const streak = await currentStreak(core, userId);
    const puzzles = rows.map(({ kind, attempt }) => {
      const { puzzle, record, moves, mistakes, status } = parseJson(attemptSchema, attempt);
      return {
        kind,
        gameType: puzzle.gameType,
        ...record,
        ...(kind === 'daily' && streak),
        current: { moves, mistakes, status },
      };
    });
    const puzzleRatings = [];
    for (const gameType of PUZZLE_GAMES) {
      const { rating, deviation, tries, seen } = await readSolver(core.db.read, userId, gameType);
      const run = await readRun(core.db.read, userId, gameType);
      if (seen.length === 0 && !run) continue;
      const runs = { bestRun: bestAfter(run), lastRun: run?.answers ?? [] };
      puzzleRatings.push({ gameType, rating, deviation, tries, seen: seen.length, ...runs });
    }
    return { puzzles, puzzleRatings };
  },

  eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'puzzle_attempts', 'puzzle_solvers', 'puzzle_runs'),
});
