import { DAY, HOUR, MINUTE } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';

const LOCALES: Record<Language, string> = { en: 'en-GB', ar: 'ar-u-ca-gregory-nu-latn' };

export const formatNumber = (language: Language, value: number): string =>
  value.toLocaleString(LOCALES[language]);

export const formatDate = (language: Language, iso: string): string =>
  new Date(iso).toLocaleDateString(LOCALES[language], { dateStyle: 'long' });

export const formatMoment = (language: Language, iso: string): string =>
  new Date(iso).toLocaleString(LOCALES[language], {
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });

export const formatDateAndTime = (language: Language, iso: string): string =>
  new Date(iso).toLocaleString(LOCALES[language], { dateStyle: 'long', timeStyle: 'short' });

/** Such as "in 5 hours". */
export function formatWait(language: Language, ms: number): string {
  const words = new Intl.RelativeTimeFormat(LOCALES[language]);
  const text =
    ms < HOUR
      ? words.format(Math.max(1, Math.ceil(ms / MINUTE)), 'minute')
      : ms < 2 * DAY
        ? words.format(Math.round(ms / HOUR), 'hour')
        : words.format(Math.round(ms / DAY), 'day');
  // The standard Arabic form means "within", which would promise it sooner.
  return text.replace('خلال', 'بعد');
}

export const formatSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
