import type { TFunction } from '../../protocol/strings';
import { currentUser } from '../lib/session';
import type { TodayView } from './today-view';

/** Says why a daily that was solved offline has not counted. A visitor has to sign in as well. */
export const notCountedText = (t: TFunction, reason: NonNullable<TodayView['notCounted']>): string =>
  t(`puzzles:today.notCounted.${reason}`, { context: currentUser.get() ? undefined : 'visitor' });
