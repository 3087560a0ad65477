import type { GameType } from '../../../games';
import { shownOf } from '../../../games/puzzle-moves';
import { MINUTE } from '../../../protocol/constants';
import type { RunProgress, RunState } from '../../../protocol/http';
import { holdUser } from '../../people';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Limit } from '../../platform/throttle';
import type { Sql } from '../../storage/database';
import { parseJson } from '../../storage/json';
import { poolOf } from './pool';
import { puzzleOf } from './pool-entry';
import { bestAfter, isOver, newRun, runSchema, scoreOf, withAnswers, withKnownPuzzles } from './run';
import type { Run } from './run';

const NEW_RUNS: Limit = { name: 'puzzle-run', max: 10, windowMs: MINUTE };
/** A reply with all of a run's positions takes a few milliseconds to make. */
const READS: Limit = { name: 'puzzle-run-read', max: 60, windowMs: MINUTE };
const ANSWERS: Limit = { name: 'puzzle-run-answer', max: 300, windowMs: MINUTE };

export async function readRun(sql: Sql, userId: string, gameType: GameType): Promise<Run | undefined> {
  const row = await sql
    .selectFrom('puzzle_runs')
    .select('run')
    .where('user_id', '=', userId)
    .where('game_type', '=', gameType)
    .executeTakeFirst();
  return row && withKnownPuzzles(gameType, parseJson(runSchema, row.run));
}

export function runCalls(api: Api, { db, now, random, throttle }: Core): void {
  function progressOf(gameType: GameType, run: Run): RunProgress {
    const hasEnded = isOver(run, now());
    const answers = run.answers.map((answer, index) => {
      const { line, theme } = poolOf(gameType).byKey.get(run.keys[index]!)!;
      return hasEnded ? { ...answer, solution: line[0], theme } : answer;
    });
    return {
      id: run.id,
      timeLeft: hasEnded ? 0 : Math.max(0, run.endsAt - now()),
      isOver: hasEnded,
      answers,
      score: scoreOf(run),
      best: bestAfter(run),
      isNewBest: scoreOf(run) > run.bestBefore,
    };
  }

  function stateOf(gameType: GameType, run: Run): RunState {
    const puzzles = run.keys.map((key) =>
      shownOf(puzzleOf(gameType, poolOf(gameType).byKey.get(key)!), { status: 'open' }),
    );
    return { ...progressOf(gameType, run), puzzles };
  }

  function change(userId: string, gameType: GameType, update: (stored?: Run) => Run): Promise<Run> {
    return db.transaction(async (tx) => {
      await holdUser(tx, userId);
      const before = await readRun(tx.sql, userId, gameType);
      const after = update(before);
      if (after === before) return after;
      const run = JSON.stringify(after);
      await tx.sql
        .insertInto('puzzle_runs')
        .values({ user_id: userId, game_type: gameType, run })
        .onConflict((conflict) => conflict.columns(['user_id', 'game_type']).doUpdateSet({ run }))
        .execute();
      return after;
    });
  }

  api('GET /puzzle-run', async ({ identity: { userId }, query: { gameType } }) => {
    await throttle.take([READS, userId]);
    const run = await readRun(db.read, userId, gameType);
    return { run: run ? stateOf(gameType, run) : null };
  });

  api('POST /puzzle-run', async ({ identity: { userId }, query: { gameType } }) => {
    await throttle.take([NEW_RUNS, userId]);
    const run = await change(userId, gameType, (last) =>
      last && !isOver(last, now()) ? last : newRun(gameType, last, now(), random),
    );
    return stateOf(gameType, run);
  });

  api('POST /puzzle-run/answers', async ({ identity: { userId }, query: { gameType }, body }) => {
    const arrivedAt = now();
    await throttle.take([ANSWERS, userId]);
    const run = await change(userId, gameType, (stored) => {
      if (stored?.id !== body.id) throw new HttpError('NOT_FOUND');
      const answered = withAnswers(gameType, stored, body.from, body.moves, arrivedAt);
      return body.ends ? { ...answered, isEnded: true } : answered;
    });
    return progressOf(gameType, run);
  });
}
