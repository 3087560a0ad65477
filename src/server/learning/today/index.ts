// Today gathers how far a player has got with the day's challenges. It makes no puzzle and deals no grid.
import { PUZZLE_GAMES } from '../../../games/catalog';
import { LANGUAGES } from '../../../protocol/constants';
import { deleteRowsOf } from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { readStreak, streakOn } from '../daily/streak';
import { GOAL, readGridRecord } from '../daily-grids/record';
import { isInOvertime, readAttempt } from '../puzzles/attempt';
import { dayOf } from '../puzzles/series';

export function todayFeature(core: Core): Feature {
  const { db, calendar, now } = core;
  return {
    calls(api) {
      api('GET /today', async ({ identity: { userId } }) => {
        const { firstDay: day, endsAt } = calendar.span('daily', now());
        const [streak, attempts, grids] = await Promise.all([
          readStreak(db.read, userId),
          Promise.all(
            PUZZLE_GAMES.map((gameType) => readAttempt(db.read, userId, { gameType, kind: 'daily' })),
          ),
          Promise.all(LANGUAGES.map((language) => readGridRecord(db.read, userId, language, day))),
        ]);
        const unfinished = attempts.find((attempt) => attempt && isInOvertime(core, attempt));
        return {
          day,
          nextIn: endsAt - now(),
          ...streakOn(unfinished ? dayOf(unfinished.puzzle.id) : day, streak),
          isCounted: streak.last_day >= day,
          puzzles: PUZZLE_GAMES.map((gameType, index) => {
            const attempt = attempts[index];
            return {
              gameType,
              status: attempt && dayOf(attempt.puzzle.id) === day ? attempt.status : 'open',
            };
          }),
          grids: LANGUAGES.map((language, index) => ({
            language,
            found: grids[index]!.found.length,
            goal: GOAL,
          })),
        };
      });
    },

    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'streaks'),
  };
}
