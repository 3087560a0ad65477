import { movesToWinPuzzle } from '../../../games/puzzle-moves';
import { MINUTE, PUZZLE_OVERTIME } from '../../../protocol/constants';
import type { PuzzleState } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { holdUser } from '../../people';
import type { Limit } from '../../platform/throttle';
import { countDay, readStreak, streakOn } from '../daily/streak';
import { giveUp, isInOvertime, newAttempt, readAttempt, tryMove, withSharedTries } from './attempt';
import type { Attempt, StoredPuzzle } from './attempt';
import { dayOf } from './series';
import type { Series } from './series';
import { sharePuzzle, readSharedPuzzle } from './shared';
import { PuzzleSupply } from './supply';

const NEW_PUZZLES: Limit = { name: 'puzzle', max: 60, windowMs: MINUTE };
const MOVES: Limit = { name: 'puzzle-move', max: 600, windowMs: MINUTE };

export function puzzleCalls(api: Api, core: Core): void {
  const { db, now, throttle, calendar } = core;
  const supply = new PuzzleSupply(core);

  const oldestDay = (): string => calendar.span('daily', now() - PUZZLE_OVERTIME).firstDay;

  async function viewOf(
    userId: string,
    series: Series,
    { puzzle, record, ...progress }: Attempt,
  ): Promise<PuzzleState> {
    const { id, gameType, start } = puzzle;
    const view = { ...progress, id, gameType, start, winIn: movesToWinPuzzle(puzzle), solved: record.solved };
    if (series.kind !== 'daily') return view;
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
      await holdUser(tx, userId);
      const before = await readAttempt(tx.sql, userId, series);
      const after = update(before);
      const { lastSolved } = after.record;
      if (lastSolved && lastSolved !== before?.record.lastSolved) await countDay(tx.sql, userId, lastSolved);
      const attempt = JSON.stringify(after);
      await tx.sql
        .insertInto('puzzle_attempts')
        .values({ user_id: userId, game_type: series.gameType, kind: series.kind, attempt })
        .onConflict((conflict) => conflict.columns(['user_id', 'game_type', 'kind']).doUpdateSet({ attempt }))
        .execute();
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
    const puzzle = await (series.kind === 'daily'
      ? supply.daily.get(series.gameType, today)
      : supply.practice(series, { owner: userId, signal }));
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

  /** Tries at today's daily puzzle count toward it even when it was opened by a shared link. */
  function countAsDaily(userId: string, puzzle: StoredPuzzle, tries: unknown[]): Promise<Attempt> {
    return change(userId, { kind: 'daily', gameType: puzzle.gameType }, (stored) =>
      withSharedTries(stored?.puzzle.id === puzzle.id ? stored : newAttempt(puzzle, stored?.record), tries),
    );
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
    const { id, gameType, start } = puzzle;
    const { moves, mistakes, status } = attempt;
    const isToday = dayOf(id) === calendar.span('daily', now()).firstDay;
    if (isToday && identity && body.tries.length > 0) await countAsDaily(identity.userId, puzzle, body.tries);
    return {
      id,
      gameType,
      start,
      winIn: movesToWinPuzzle(puzzle),
      moves,
      mistakes,
      status,
      isToday: isToday || undefined,
    };
  });

  api('POST /puzzles/:kind/moves', ({ identity, params, query, body: { id, ply, move } }) =>
    step(identity.userId, { ...params, ...query }, id, (attempt) =>
      attempt.moves.length === ply ? tryMove(attempt, move, params.kind === 'daily') : attempt,
    ),
  );
}
