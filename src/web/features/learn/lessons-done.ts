// Progress is kept in the browser, since lessons need no account.
import { LESSONS } from '../../../games/connect4/lessons';
import type { LessonName } from '../../../games/connect4/lessons';
import { saved } from '../../lib/storage';

/** Each entry is `lesson:exercise`, or a lesson's name alone for the whole of it. */
const entries = (): string[] => saved.get('lessons')?.split(' ') ?? [];

export function isDone(name: LessonName): boolean {
  const done = entries();
  return done.includes(name) || LESSONS[name].every((_, exercise) => done.includes(`${name}:${exercise}`));
}

export function markSolved(name: LessonName, exercise: number): void {
  saved.set('lessons', [...new Set([...entries(), `${name}:${exercise}`])].join(' '));
}
