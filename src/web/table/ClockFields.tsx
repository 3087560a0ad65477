import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import type { ClockChoice } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';

const INITIAL = [10, 30, 60, 120, 180, 300, 600, 900, 1800, 3600];
const INCREMENT = [0, 1, 2, 3, 5, 10, 15, 30, 60];

export const readClock = (field: (name: string) => string): ClockChoice | undefined =>
  field('initial') ? { initial: Number(field('initial')), increment: Number(field('increment')) } : undefined;

/** If a `usual` clock is given, "no clock" is not offered. */
export function ClockFields({ usual }: { usual?: ClockChoice }): ReactNode {
  const { t } = useTranslation('games');
  const [hasClock, setHasClock] = useState(usual !== undefined);
  const id = useId();
  const option = (seconds: number, inMinutes: boolean): ReactNode => (
    <option key={seconds} value={seconds}>
      {inMinutes
        ? t('clockChoice.minutes', { count: seconds / 60 })
        : t('clockChoice.seconds', { count: seconds })}
    </option>
  );
  return (
    <div className="grid grid-flow-col grid-cols-2 grid-rows-[auto_auto] items-end gap-x-3 gap-y-1.5">
      <label htmlFor={`${id}-initial`} className="text-sm font-bold">
        {t('clockChoice.initial')}
      </label>
      <select
        id={`${id}-initial`}
        name="initial"
        defaultValue={usual?.initial}
        className="input"
        onChange={(event) => setHasClock(event.target.value !== '')}
      >
        {!usual && <option value="">{t('clockChoice.none')}</option>}
        {INITIAL.map((seconds) => option(seconds, seconds >= 60))}
      </select>
      <label htmlFor={`${id}-increment`} className="text-sm font-bold">
        {t('clockChoice.increment')}
      </label>
      <select
        id={`${id}-increment`}
        name="increment"
        defaultValue={usual?.increment}
        disabled={!hasClock}
        className="input"
      >
        {INCREMENT.map((seconds) => option(seconds, false))}
      </select>
    </div>
  );
}
