import { MINUTE, PUZZLE_OVERTIME } from '../../protocol/constants';
import type { PuzzleKind } from '../../protocol/constants';
import type { PuzzleState } from '../../protocol/http';
import type { Core } from '../platform/core';
import type { Sql } from '../platform/db/database';
import { HttpError } from '../platform/errors';
import type { Api } from '../platform/http/api';
import { parseJson } from '../platform/db/json';
import { holdUser } from '../users/users';
import type { Limit } from '../platform/throttle';
import { attemptSchema, begin, giveUp, movesToWin, streakOn, tryMove } from './attempt';
import type { Attempt } from './attempt';
import { sharePuzzle, sharedPuzzle } from './shared';
import { PuzzleSupply } from './supply';

const NEW_PUZZLES: Limit = { name: 'puzzle', max: 60, windowMs: MINUTE };
const MOVES: Limit = { name: 'puzzle-move', max: 600, windowMs: MINUTE };

async function attemptOf(sql: Sql, userId: string, kind: PuzzleKind): Promise<Attempt | undefined> {
  const row = await sql
    .selectFrom('puzzle_attempts')
    .select('attempt')
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .executeTakeFirst();
  return row && parseJson(attemptSchema, row.attempt);
}

export function puzzleCalls(api: Api, core: Core): void {
  const { db, now, throttle, calendar } = core;
  const supply = new PuzzleSupply(core);

  const oldestDay = (): string => calendar.span('daily', now() - PUZZLE_OVERTIME).firstDay;

  function viewOf(kind: PuzzleKind, { puzzle, record, ...progress }: Attempt): PuzzleState {
    const today = calendar.span('daily', now());
    const { id, gameType, start } = puzzle;
    const daily = {
      // While yesterday's can still be solved, yesterday has not been missed.
      streak: streakOn(progress.status === 'open' ? id : today.firstDay, record),
      bestStreak: record.bestStreak,
      nextIn: id === today.firstDay ? today.endsAt - now() : 0,
    };
    return {
      ...progress,
      id,
      gameType,
      start,
      winIn: movesToWin(puzzle),
      solved: record.solved,
      ...(kind === 'daily' && { daily }),
    };
  }

  /** Holds the user meanwhile, so that two tabs or a resend cannot count anything twice. */
  function change(userId: string, kind: PuzzleKind, update: (stored?: Attempt) => Attempt): Promise<Attempt> {
    return db.transaction(async (tx) => {
      await holdUser(tx, userId);
      const after = update(await attemptOf(tx.sql, userId, kind));
      const attempt = JSON.stringify(after);
      await tx.sql
        .insertInto('puzzle_attempts')
        .values({ user_id: userId, kind, attempt })
        .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet({ attempt }))
        .execute();
      return after;
    });
  }

  /** The user's puzzle of this kind, replaced first if it is `spent`, or is a daily one from an earlier day. */
  async function current(
    userId: string,
    kind: PuzzleKind,
    signal?: AbortSignal,
    spent?: string,
  ): Promise<PuzzleState> {
    const today = calendar.span('daily', now()).firstDay;
    const isOver = ({ puzzle, status, moves, mistakes }: Attempt): boolean => {
      if (kind !== 'daily') return puzzle.id === spent;
      const isBegun = status === 'open' && moves.length + mistakes > 0;
      return puzzle.id < (isBegun ? oldestDay() : today);
    };
    const known = await attemptOf(db.read, userId, kind);
    if (known && !isOver(known)) return viewOf(kind, known);
    await throttle.take([NEW_PUZZLES, userId]);
    const puzzle = await (kind === 'daily'
      ? supply.daily(today)
      : supply.practice(kind, { owner: userId, signal }));
    const replace = (stored?: Attempt): Attempt =>
      stored && !isOver(stored) ? stored : begin(puzzle, stored?.record);
    return viewOf(kind, await change(userId, kind, replace));
  }

  /** A step for a puzzle that is over, or no longer the user's, changes nothing. */
  async function step(
    userId: string,
    kind: PuzzleKind,
    id: string,
    take: (attempt: Attempt) => Attempt,
  ): Promise<PuzzleState> {
    await throttle.take([MOVES, userId]);
    if (kind === 'daily' && id < oldestDay()) return current(userId, kind);
    const after = await change(userId, kind, (stored) => {
      if (!stored) throw new HttpError('NOT_FOUND');
      return stored.puzzle.id === id && stored.status === 'open' ? take(stored) : stored;
    });
    return viewOf(kind, after);
  }

  api('GET /puzzles/:kind', ({ identity, params, whenGone }) =>
    current(identity.userId, params.kind, whenGone()),
  );

  api('POST /puzzles/:kind/next', ({ identity, params, body, whenGone }) =>
    current(identity.userId, params.kind, whenGone(), body.id),
  );

  api('POST /puzzles/:kind/solution', ({ identity, params, body }) =>
    step(identity.userId, params.kind, body.id, giveUp),
  );

  api('POST /puzzles/:kind/share', async ({ identity: { userId }, params, body }) => {
    await throttle.take([NEW_PUZZLES, userId]);
    const attempt = await attemptOf(db.read, userId, params.kind);
    if (attempt?.puzzle.id !== body.id || attempt.status !== 'solved')
      throw new HttpError('PUZZLE_NOT_SOLVED');
    await db.transaction(({ sql }) => sharePuzzle(sql, attempt.puzzle, now()));
    return { success: true };
  });

  api('POST /shared-puzzles/:id', async ({ params, body, address }) => {
    await throttle.take([MOVES, address]);
    const puzzle = await sharedPuzzle(db.read, params.id);
    if (!puzzle) throw new HttpError('NOT_FOUND');
    let attempt = begin(puzzle);
    for (const move of body.tries) if (attempt.status === 'open') attempt = tryMove(attempt, move, false);
    const { id, gameType, start } = puzzle;
    const { moves, mistakes, status } = attempt;
    return { id, gameType, start, winIn: movesToWin(puzzle), moves, mistakes, status };
  });

  api('POST /puzzles/:kind/moves', ({ identity, params: { kind }, body: { id, ply, move } }) =>
    step(identity.userId, kind, id, (attempt) =>
      attempt.moves.length === ply ? tryMove(attempt, move, kind === 'daily') : attempt,
    ),
  );
}
