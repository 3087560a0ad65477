import type { LessonName } from '../../../games/connect4/lessons';
import { saved } from '../../lib/storage';

/** Kept in the browser, since lessons need no account. */
export const isDone = (name: LessonName): boolean => (saved.get('lessons') ?? '').split(' ').includes(name);

export function markDone(name: LessonName): void {
  if (!isDone(name)) saved.set('lessons', `${saved.get('lessons') ?? ''} ${name}`.trim());
}
