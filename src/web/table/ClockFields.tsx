import { useState } from 'react';
import type { ReactNode } from 'react';
import type { ClockChoice } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';
import { Select } from '../ui/Select';

const INITIAL = [10, 30, 60, 120, 180, 300, 600, 900, 1800, 3600];
const INCREMENT = [0, 1, 2, 3, 5, 10, 15, 30, 60];

export const readClock = (field: (name: string) => string): ClockChoice | undefined =>
  field('initial') ? { initial: Number(field('initial')), increment: Number(field('increment')) } : undefined;

/** If a `usual` clock is given, "no clock" is not offered. */
export function ClockFields({ usual }: { usual?: ClockChoice }): ReactNode {
  const { t } = useTranslation('games');
  const [hasClock, setHasClock] = useState(usual !== undefined);
  const option = (seconds: number, inMinutes: boolean): ReactNode => (
    <option key={seconds} value={seconds}>
      {inMinutes
        ? t('clockChoice.minutes', { count: seconds / 60 })
        : t('clockChoice.seconds', { count: seconds })}
    </option>
  );
  return (
    <div className="grid auto-cols-fr grid-flow-col items-end gap-3">
      <Select
        label={t('clockChoice.initial')}
        name="initial"
        defaultValue={usual?.initial}
        onChange={(event) => setHasClock(event.target.value !== '')}
      >
        {!usual && <option value="">{t('clockChoice.none')}</option>}
        {INITIAL.map((seconds) => option(seconds, seconds >= 60))}
      </Select>
      {hasClock && (
        <Select label={t('clockChoice.increment')} name="increment" defaultValue={usual?.increment}>
          {INCREMENT.map((seconds) => option(seconds, false))}
        </Select>
      )}
    </div>
  );
}
