import { shownOf } from '../../../games/puzzle-moves';
import { MINUTE, PUZZLE_OVERTIME } from '../../../protocol/constants';
import type { PuzzleState } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { holdUser } from '../../people';
import type { Limit } from '../../platform/throttle';
import { shownRating } from '../../results';
import { countDay, readStreak, streakOn } from '../daily/streak';
import { giveUp, isInOvertime, newAttempt, readAttempt, tryMove, withTries, writeAttempt } from './attempt';
import type { Attempt, StoredPuzzle } from './attempt';
import { seeByLink, withRating } from './first-try';
import { PuzzlePicker } from './picker';
import { readSolver } from './ratings';
import { dailyIdOf, dayOf } from './series';
import type { Series } from './series';
import { sharePuzzle, readSharedPuzzle } from './shared';
import type { PuzzleSupply } from './supply';

const NEW_PUZZLES: Limit = { name: 'puzzle', max: 60, windowMs: MINUTE };
const MOVES: Limit = { name: 'puzzle-move', max: 600, windowMs: MINUTE };

export function puzzleCalls(api: Api, core: Core, supply: PuzzleSupply): void {
  const { db, now, throttle, calendar } = core;
  const picker = new PuzzlePicker(core);

  const oldestDay = (): string => calendar.span('daily', now() - PUZZLE_OVERTIME).firstDay;

  async function viewOf(
    userId: string,
    series: Series,
    { puzzle, record, isAtStake, ratingChange, ...progress }: Attempt,
  ): Promise<PuzzleState> {
    const { id, gameType } = puzzle;
    const view = { ...progress, ...shownOf(puzzle, progress), id, gameType, solved: record.solved };
    if (series.kind !== 'daily') {
      const rating = {
        ...shownRating(await readSolver(db.read, userId, gameType)),
        change: ratingChange,
        isRated: isAtStake === true || ratingChange !== undefined,
        ofPuzzle: progress.status === 'open' ? undefined : puzzle.rating,
      };
      return { ...view, rating };
    }
    const today = calendar.span('daily', now());
    const daily = {
      // While yesterday's puzzle can still be solved, yesterday does not count as missed.
      ...streakOn(progress.status === 'open' ? dayOf(id) : today.firstDay, await readStreak(db.read, userId)),
      nextIn: dayOf(id) === today.firstDay ? today.endsAt - now() : 0,
    };
    return { ...view, daily };
  }

  /** The user is locked meanwhile, so that two tabs or a repeated request cannot count anything twice. */
  function change(userId: string, series: Series, update: (stored?: Attempt) => Attempt): Promise<Attempt> {
    return db.transaction(async (tx) => {
      const user = await holdUser(tx, userId);
      const before = await readAttempt(tx.sql, userId, series);
      const after = await withRating(tx, user, before, update(before), now());
      const { lastSolved } = after.record;
      if (lastSolved && lastSolved !== before?.record.lastSolved) await countDay(tx.sql, userId, lastSolved);
      await writeAttempt(tx.sql, userId, series, after);
      return after;
    });
  }

  /**
   * Returns the user's puzzle in this series. It is replaced first if its id is `replacedId`, or if it is a
   * daily puzzle from an earlier day.
   */
  async function current(
    userId: string,
    series: Series,
    signal?: AbortSignal,
    replacedId?: string,
  ): Promise<PuzzleState> {
    const today = calendar.span('daily', now());
    const isOver = (attempt: Attempt): boolean =>
      series.kind === 'daily'
        ? dayOf(attempt.puzzle.id) < today.firstDay && !isInOvertime(core, attempt)
        : attempt.puzzle.id === replacedId;
    const known = await readAttempt(db.read, userId, series);
    if (known && !isOver(known)) return viewOf(userId, series, known);
    await throttle.take([NEW_PUZZLES, userId]);
    const puzzle =
      series.kind === 'daily'
        ? await supply.daily.get(series.gameType, today)
        : ((await picker.pickFor(userId, series)) ??
          (await supply.practice(series, { owner: userId, signal })));
    const replace = (stored?: Attempt): Attempt =>
      stored && !isOver(stored) ? stored : newAttempt(puzzle, stored?.record);
    return viewOf(userId, series, await change(userId, series, replace));
  }

  /** A step for a puzzle that is over, or no longer the user's, changes nothing. */
  async function step(
    userId: string,
    series: Series,
    id: string,
    take: (attempt: Attempt) => Attempt,
  ): Promise<PuzzleState> {
    await throttle.take([MOVES, userId]);
    if (series.kind === 'daily' && dayOf(id) < oldestDay()) return current(userId, series);
    const after = await change(userId, series, (stored) => {
      if (!stored) throw new HttpError('NOT_FOUND');
      return stored.puzzle.id === id && stored.status === 'open' ? take(stored) : stored;
    });
    return viewOf(userId, series, after);
  }

  /** Changes the user's attempt at today's puzzle, which they may not have opened yet, unless it is finished. */
  function changeDaily(
    userId: string,
    puzzle: StoredPuzzle,
    take: (attempt: Attempt) => Attempt,
  ): Promise<Attempt> {
    return change(userId, { kind: 'daily', gameType: puzzle.gameType }, (stored) => {
      // Midnight may have passed since the request arrived, and another request may have begun the new day.
      const attempt =
        stored && dayOf(stored.puzzle.id) >= dayOf(puzzle.id) ? stored : newAttempt(puzzle, stored?.record);
      return dayOf(attempt.puzzle.id) === dayOf(puzzle.id) && attempt.status === 'open'
        ? take(attempt)
        : attempt;
    });
  }

  api('GET /puzzles/:kind', ({ identity, params, query, whenGone }) =>
    current(identity.userId, { ...params, ...query }, whenGone()),
  );

  api('POST /puzzles/:kind/next', ({ identity, params, query, body, whenGone }) =>
    current(identity.userId, { ...params, ...query }, whenGone(), body.id),
  );

  api('POST /puzzles/:kind/solution', ({ identity, params, query, body }) =>
    step(identity.userId, { ...params, ...query }, body.id, giveUp),
  );

  api('POST /puzzles/:kind/share', async ({ identity: { userId }, params, query, body }) => {
    await throttle.take([NEW_PUZZLES, userId]);
    const attempt = await readAttempt(db.read, userId, { ...params, ...query });
    if (attempt?.puzzle.id !== body.id || attempt.status !== 'solved')
      throw new HttpError('PUZZLE_NOT_SOLVED');
    await db.transaction(({ sql }) => sharePuzzle(sql, attempt.puzzle, now()));
    return { success: true };
  });

  api('POST /shared-puzzles/:id', async ({ identity, params, body, address }) => {
    await throttle.take([MOVES, address]);
    const puzzle = await readSharedPuzzle(db.read, params.id);
    if (!puzzle) throw new HttpError('NOT_FOUND');
    let attempt = newAttempt(puzzle);
    for (const move of body.tries) if (attempt.status === 'open') attempt = tryMove(attempt, move, false);
    const { id, gameType, key } = puzzle;
    if (identity && key) await db.transaction((tx) => seeByLink(tx, identity.userId, gameType, key));
    const { moves, mistakes, status } = attempt;
    const isToday = dayOf(id) === calendar.span('daily', now()).firstDay;
    if (isToday && identity && body.tries.length > 0)
      await changeDaily(identity.userId, puzzle, (own) => withTries(own, body.tries));
    return {
      id,
      gameType,
      ...shownOf(puzzle, attempt),
      moves,
      mistakes,
      status,
      isToday: isToday || undefined,
    };
  });

  api('POST /offline-puzzles', async ({ identity: { userId }, query: { gameType }, body }) => {
    await throttle.take([MOVES, userId]);
    const series: Series = { kind: 'daily', gameType };
    const today = calendar.span('daily', now());
    const isCounted = (attempt?: Attempt): boolean => attempt?.record.lastSolved === dayOf(body.id);
    // An earlier copy may have arrived in time, with only its reply lost.
    if (body.id !== dailyIdOf(today.firstDay, gameType))
      return { isCounted: isCounted(await readAttempt(db.read, userId, series)) };
    const after = await changeDaily(userId, await supply.daily.get(gameType, today), (before) => {
      const played = body.gaveUp ? giveUp(before) : withTries(before, body.tries);
      return { ...played, mistakes: Math.max(played.mistakes, body.mistakes) };
    });
    return { isCounted: isCounted(after), puzzle: await viewOf(userId, series, after) };
  });

  api('POST /puzzles/:kind/moves', ({ identity, params, query, body: { id, ply, move } }) =>
    step(identity.userId, { ...params, ...query }, id, (attempt) =>
      attempt.moves.length === ply ? tryMove(attempt, move, params.kind === 'daily') : attempt,
    ),
  );
}
