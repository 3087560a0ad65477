// Lessons need no account, so progress is kept in the browser. A player's is also kept with their account.
import { useEffect, useState } from 'react';
import { lessonsFinished } from '../../../games/connect4/lessons';
import type { LessonName } from '../../../games/connect4/lessons';
import { call } from '../../lib/api';
import { currentUser, useUser } from '../../lib/session';
import { saved } from '../../lib/storage';

const keyOf = (userId?: string) => (userId ? (`lessons:${userId}` as const) : 'lessons');

/** Each entry is `lesson:exercise`, or a lesson's name alone for the whole of it. */
const entriesOf = (userId?: string): string[] => saved.get(keyOf(userId))?.split(' ') ?? [];

function add(entries: string[], userId?: string): void {
  if (entries.length > 0)
    saved.set(keyOf(userId), [...new Set([...entriesOf(userId), ...entries])].join(' '));
}

/** Whatever cannot be sent now stays in the browser, and goes with the next call. */
async function mergeWithAccount(): Promise<void> {
  const userId = currentUser.get()?.id;
  if (!userId) return;
  // A visitor's lessons pass to whoever signs in next, except on a shared computer, where they may be anyone's.
  if (!saved.get('sharedBy')) {
    add(entriesOf(), userId);
    saved.remove('lessons');
  }
  const reply = await call('POST /lessons', { body: { solved: entriesOf(userId) } }).catch(() => null);
  if (reply && currentUser.get()?.id === userId) add(reply.solved, userId);
}

export function useLessonsDone(): LessonName[] {
  const userId = useUser()?.id;
  const [, noteMerged] = useState<object>();
  useEffect(() => {
    void mergeWithAccount().then(() => noteMerged({}));
  }, [userId]);
  return lessonsFinished(entriesOf(userId));
}

export function markSolved(name: LessonName, exercise: number): void {
  add([`${name}:${exercise}`], currentUser.get()?.id);
  void mergeWithAccount();
}
