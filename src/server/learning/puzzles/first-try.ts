// This file decides when an attempt is rated: once, at its first wrong move or its end, and only if the puzzle was new.
import type { GameType } from '../../../games';
import { SERIES_KINDS } from '../../../games/game';
import { holdUser } from '../../people';
import type { UserRow } from '../../people';
import type { Transaction } from '../../storage/database';
import { readAttempt, writeAttempt } from './attempt';
import type { Attempt } from './attempt';
import { markSeen, rateFirstTry } from './ratings';
import type { FirstTry } from './ratings';

function resultOf(before: Attempt, after: Attempt): FirstTry['result'] | undefined {
  if (after.puzzle.id !== before.puzzle.id || after.status === 'shown') return 'gaveUp';
  if (after.mistakes > 0) return 'missed';
  return after.status === 'solved' ? 'solved' : undefined;
}

/** Applies what a change of attempt means for the ratings, and returns the attempt to store. The user must be locked. */
export async function withRating(
  tx: Transaction,
  user: UserRow,
  before: Attempt | undefined,
  after: Attempt,
  now: number,
): Promise<Attempt> {
  const { id, gameType, key } = after.puzzle;
  const result = before?.isAtStake && resultOf(before, after);
  const firstTry = { userId: user.id, isGuest: user.status === 'guest', gameType };
  const ratingChange = result
    ? await rateFirstTry(tx, { ...firstTry, key: before.puzzle.key!, result }, now)
    : undefined;
  if (id !== before?.puzzle.id)
    return key ? { ...after, isAtStake: await markSeen(tx.sql, user.id, gameType, key) } : after;
  return result ? { ...after, isAtStake: false, ratingChange } : after;
}

/** A link lets its holder try every move, so a puzzle that the user opens by one is never rated for them. */
export async function seeByLink(
  tx: Transaction,
  userId: string,
  gameType: GameType,
  key: string,
): Promise<void> {
  await holdUser(tx, userId);
  if (await markSeen(tx.sql, userId, gameType, key)) return;
  for (const kind of SERIES_KINDS) {
    const attempt = await readAttempt(tx.sql, userId, { gameType, kind });
    if (attempt?.isAtStake && attempt.puzzle.key === key)
      await writeAttempt(tx.sql, userId, { gameType, kind }, { ...attempt, isAtStake: false });
  }
}
