import { DAY, HOUR, MINUTE } from '../../protocol/constants';
import type { TFunction } from '../../protocol/strings';

/** Says how long a turn has left, in the largest unit of which there are at least two. */
export function timeLeftText(t: TFunction, ms: number): string {
  if (ms <= 0) return t('games:days.timeIsUp');
  if (ms >= 2 * DAY - HOUR) return t('games:days.daysLeft', { count: Math.floor((ms + HOUR) / DAY) });
  if (ms >= 2 * HOUR) return t('games:days.hoursLeft', { count: Math.floor((ms + MINUTE) / HOUR) });
  return t('games:days.minutesLeft', { count: Math.ceil(ms / MINUTE) });
}
