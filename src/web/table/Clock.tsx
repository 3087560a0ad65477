import { useEffect, useEffectEvent, useRef } from 'react';
import type { ReactNode } from 'react';
import { announce } from '../lib/announce';
import { formatSeconds } from '../lib/format';
import { useTranslation } from '../lib/i18n';
import { playSound } from '../lib/sound';
import { useCountdown } from '../lib/timers';

const WARNINGS = [10, 30];

export function Clock({
  ms,
  since,
  isRunning,
}: {
  ms: number;
  since: number;
  isRunning: boolean;
}): ReactNode {
  const { t } = useTranslation('games');
  const seconds = useCountdown(isRunning ? ms : null, since) ?? Math.ceil(ms / 1000);
  const running = seconds <= 30 ? 'bg-red text-night' : 'bg-yellow text-night';
  return (
    <span
      role="timer"
      aria-label={t('clock')}
      dir="ltr"
      className={`rounded-lg px-2 font-sans text-lg leading-7 font-bold tabular-nums roomy:px-3 roomy:text-2xl roomy:leading-10 ${isRunning ? running : 'bg-sunken text-muted'}`}
    >
      {formatSeconds(seconds)}
    </span>
  );
}

/** Says when 30 and then 10 seconds are left to move, and never the ticks in between. */
export function useTimeWarnings(seconds: number | null): void {
  const { t } = useTranslation('games');
  const threshold = seconds === null || seconds === 0 ? null : WARNINGS.find((limit) => seconds <= limit);
  const warned = useRef<number | undefined>(undefined);
  const warn = useEffectEvent(() => {
    announce(t('secondsLeft', { count: seconds ?? 0 }));
    playSound('alert');
  });
  useEffect(() => {
    if (threshold === null) return;
    if (threshold !== undefined && threshold < (warned.current ?? Infinity)) warn();
    warned.current = threshold;
  }, [threshold]);
}
