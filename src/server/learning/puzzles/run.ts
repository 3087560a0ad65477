// In a run the player gives only the first move of each puzzle. So a browser can go on to the next one at once, without
// waiting for a reply and without ever holding an answer.
import * as z from 'zod/mini';
import { games } from '../../../games';
import type { GameType } from '../../../games';
import type { Random } from '../../../games/game';
import { findLegalMove } from '../../../games/moves';
import { NOT_BEGUN, tryPuzzleMove } from '../../../games/puzzle-moves';
import { pick } from '../../../games/random';
import { SECOND } from '../../../protocol/constants';
import { RUN } from '../../../protocol/puzzle-run';
import { HttpError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { poolOf } from './pool';
import { puzzleOf } from './pool-entry';

/** An answer that was given in time may take this long to arrive. */
const TRAVEL_TIME = 2 * SECOND;

export const runSchema = z.object({
  id: z.string(),
  endsAt: z.number(),
  keys: z.array(z.string()),
  answers: z.array(z.object({ move: z.unknown(), isRight: z.boolean() })),
  isEnded: z.boolean(),
  bestBefore: z.number(),
});
export type Run = z.output<typeof runSchema>;

export const scoreOf = ({ answers }: Run): number => answers.filter(({ isRight }) => isRight).length;
export const bestAfter = (run: Run | undefined): number => (run ? Math.max(run.bestBefore, scoreOf(run)) : 0);

export const isOver = (run: Run, now: number): boolean =>
  run.isEnded ||
  now >= run.endsAt + TRAVEL_TIME ||
  run.answers.length === run.keys.length ||
  run.answers.length - scoreOf(run) >= RUN.misses;

/** A new release may have dropped some of a run's puzzles. Such a run keeps only the best score. */
export const withKnownPuzzles = (gameType: GameType, run: Run): Run =>
  run.keys.every((key) => poolOf(gameType).byKey.has(key))
    ? run
    : { ...run, keys: [], answers: [], bestBefore: bestAfter(run) };

/** The pool is cut into equal steps of difficulty, and each gives one puzzle that the last run did not have. */
export function newRun(gameType: GameType, last: Run | undefined, now: number, random: Random): Run {
  const entries = poolOf(gameType).unrated.filter(({ key }) => !last?.keys.includes(key));
  const steps = Math.min(RUN.puzzles, entries.length);
  const edge = (step: number): number => Math.floor((step * entries.length) / steps);
  const keys = Array.from(
    { length: steps },
    (_, step) => pick(entries.slice(edge(step), edge(step + 1)), random).key,
  );
  return {
    id: newId(),
    endsAt: now + RUN.time,
    keys,
    answers: [],
    isEnded: false,
    bestBefore: bestAfter(last),
  };
}

/** `moves` answer the puzzles from number `from` on. Those that were answered before keep their first answer. */
export function withAnswers(
  gameType: GameType,
  before: Run,
  from: number,
  moves: unknown[],
  now: number,
): Run {
  let run = before;
  for (const [offset, move] of moves.entries()) {
    if (from + offset !== run.answers.length || isOver(run, now)) continue;
    const puzzle = puzzleOf(gameType, poolOf(gameType).byKey.get(run.keys[from + offset]!)!);
    const legal = findLegalMove(games[gameType], puzzle.start, move);
    if (legal === undefined) throw new HttpError('INVALID_MOVE');
    const isRight = tryPuzzleMove(games[gameType], puzzle, NOT_BEGUN, legal)!.mistakes === 0;
    run = { ...run, answers: [...run.answers, { move: legal, isRight }] };
  }
  return run;
}
