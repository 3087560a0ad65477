import type { ReactNode } from 'react';
import type { BadgeProgress } from '../../protocol/badges';
import { formatDate } from '../lib/format';
import { useLanguage, useTranslation } from '../lib/i18n';
import { badgeKey } from './badge-key';
import { ProgressBar } from '../ui/ProgressBar';
import { BadgeArt } from './BadgeArt';

function Card({
  type,
  isEarned,
  children,
}: {
  type: string;
  isEarned: boolean;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <li className="card flex items-center gap-4 p-4">
      <BadgeArt type={type} className={`size-20 shrink-0 ${isEarned ? '' : 'opacity-55 grayscale'}`} />
      <div className="min-w-0 grow">
        <h3 className="text-lg">{t(`${badgeKey(type)}.name`)}</h3>
        <p className="mt-0.5 mb-1.5 text-sm text-muted">{t(`${badgeKey(type)}.description`)}</p>
        {children}
      </div>
    </li>
  );
}

export function EarnedBadge({
  type,
  achievedAt,
  awardedAt,
}: {
  type: string;
  achievedAt?: string;
  awardedAt?: string;
}): ReactNode {
  const language = useLanguage();
  const date = achievedAt ?? awardedAt;
  return (
    <Card type={type} isEarned>
      <p className="text-sm font-bold text-good">
        {date ? <time dateTime={date}>{formatDate(language, date)}</time> : '-'}
      </p>
    </Card>
  );
}

export function BadgeToEarn({ type, current, goal }: BadgeProgress): ReactNode {
  const { t } = useTranslation('personality');
  return (
    <Card type={type} isEarned={false}>
      <div className="flex items-center gap-3 text-sm font-bold">
        <ProgressBar label={t(`${badgeKey(type)}.name`)} done={current} total={goal} />
        {t('progress', { current, goal })}
      </div>
    </Card>
  );
}
