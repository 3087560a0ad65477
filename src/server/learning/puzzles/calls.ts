import { MINUTE, PUZZLE_OVERTIME } from '../../../protocol/constants';
import type { PuzzleState } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import type { Sql } from '../../storage/database';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { parseJson } from '../../storage/json';
import { holdUser } from '../../people';
import type { Limit } from '../../platform/throttle';
import {
  attemptSchema,
  newAttempt,
  giveUp,
  movesToWinPuzzle,
  streakOn,
  tryMove,
  withSharedTries,
} from './attempt';
import type { Attempt, StoredPuzzle } from './attempt';
import { dayOf } from './series';
import type { Series } from './series';
import { sharePuzzle, readSharedPuzzle } from './shared';
import { PuzzleSupply } from './supply';

const NEW_PUZZLES: Limit = { name: 'puzzle', max: 60, windowMs: MINUTE };
const MOVES: Limit = { name: 'puzzle-move', max: 600, windowMs: MINUTE };

async function attemptOf(sql: Sql, userId: string, series: Series): Promise<Attempt | undefined> {
  const row = await sql
    .selectFrom('puzzle_attempts')
    .select('attempt')
    .where('user_id', '=', userId)
    .where('game_type', '=', series.gameType)
    .where('kind', '=', series.kind)
    .executeTakeFirst();
  return row && parseJson(attemptSchema, row.attempt);
}

export function puzzleCalls(api: Api, core: Core): void {
  const { db, now, throttle, calendar } = core;
  const supply = new PuzzleSupply(core);

  const oldestDay = (): string => calendar.span('daily', now() - PUZZLE_OVERTIME).firstDay;

  function viewOf(series: Series, { puzzle, record, ...progress }: Attempt): PuzzleState {
    const today = calendar.span('daily', now());
    const { id, gameType, start } = puzzle;
    const daily = {
      // While yesterday's puzzle can still be solved, yesterday does not count as missed.
      streak: streakOn(progress.status === 'open' ? dayOf(id) : today.firstDay, record),
      bestStreak: record.bestStreak,
      nextIn: dayOf(id) === today.firstDay ? today.endsAt - now() : 0,
    };
    return {
      ...progress,
      id,
      gameType,
      start,
      winIn: movesToWinPuzzle(puzzle),
      solved: record.solved,
      ...(series.kind === 'daily' && { daily }),
    };
  }

  /** The user is locked meanwhile, so that two tabs or a repeated request cannot count anything twice. */
  function change(userId: string, series: Series, update: (stored?: Attempt) => Attempt): Promise<Attempt> {
    return db.transaction(async (tx) => {
      await holdUser(tx, userId);
      const after = update(await attemptOf(tx.sql, userId, series));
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
    const today = calendar.span('daily', now()).firstDay;
    const isOver = ({ puzzle, status, moves, mistakes }: Attempt): boolean => {
      if (series.kind !== 'daily') return puzzle.id === replacedId;
      const isBegun = status === 'open' && moves.length + mistakes > 0;
      return dayOf(puzzle.id) < (isBegun ? oldestDay() : today);
    };
    const known = await attemptOf(db.read, userId, series);
    if (known && !isOver(known)) return viewOf(series, known);
    await throttle.take([NEW_PUZZLES, userId]);
    const puzzle = await (series.kind === 'daily'
      ? supply.daily(series.gameType, today)
      : supply.practice(series, { owner: userId, signal }));
    const replace = (stored?: Attempt): Attempt =>
      stored && !isOver(stored) ? stored : newAttempt(puzzle, stored?.record);
    return viewOf(series, await change(userId, series, replace));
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
    return viewOf(series, after);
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
    const attempt = await attemptOf(db.read, userId, { ...params, ...query });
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
