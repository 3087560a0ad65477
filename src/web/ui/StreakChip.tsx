import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';

export function StreakChip({ days }: { days: number }): ReactNode {
  const { t } = useTranslation('puzzles');
  if (days === 0) return null;
  return (
    <p className="flex items-center gap-1 rounded-2xl bg-yellow/20 px-2.5 py-0.5 text-sm font-bold">
      <Flame className="size-4 fill-yellow text-red-deep" />
      {t('streak', { count: days })}
    </p>
  );
}
