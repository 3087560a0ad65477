import type { ReactNode } from 'react';
import { HOUR } from '../../../protocol/constants';
import { formatMoment } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useCountdown } from '../../lib/timers';
import { clockTime, roundName } from '../../tournaments/tournament-text';
import type { Seen } from './use-tournament';

/** Where a tournament stands: one figure or phrase in large, and what it means. */
export function Progress({
  tournament,
  size,
  className,
}: {
  tournament: Seen;
  size: string;
  className: string;
}): ReactNode {
  const { t } = useTranslation('tournaments');
  const language = useLanguage();
  const { status, timeLeft, startsAt, format, round, gamesOn, at } = tournament;
  const running = useCountdown(status === 'paused' ? null : timeLeft, at);
  const time = clockTime(running ?? Math.ceil((timeLeft ?? 0) / 1000));

  function words(): [main: string, note?: string] {
    if (status === 'finished') return [t(round === 0 ? 'status.cancelled' : 'status.finished')];
    if (status === 'paused') return format === 'arena' ? [time, t('status.paused')] : [t('status.paused')];
    if (status === 'waiting') {
      if (!startsAt || !running)
        return [t('status.waiting'), t(startsAt ? 'progress.needsTwo' : 'progress.hostStarts')];
      return running * 1000 > 12 * HOUR
        ? [formatMoment(language, startsAt), t('progress.starts')]
        : [time, t('progress.toStart')];
    }
    if (format === 'arena') return [time, t('progress.left')];
    if (tournament.isStalled) return [time, t('progress.stalled')];
    if (running && round < (tournament.rounds ?? 0)) return [time, t('progress.toRound')];
    return [
      roundName(t, tournament, Math.max(1, round)),
      gamesOn > 0 ? t('progress.gamesOn', { count: gamesOn }) : undefined,
    ];
  }

  const [main, note] = words();
  return (
    <p role="timer" className={className}>
      <span className={`block leading-tight font-bold tabular-nums ${size}`}>{main}</span>
      {note && <span className="block text-muted">{note}</span>}
    </p>
  );
}
