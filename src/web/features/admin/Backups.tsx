import type { ReactNode } from 'react';
import type { CallReply } from '../../../protocol/http';
import { formatDateAndTime } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { Notice } from '../../ui/Notice';

export function Backups({
  lastAt,
  nextAt,
  keep,
  failure,
}: CallReply<'GET /admin/site'>['backups']): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const when = (time: string): { when: string } => ({ when: formatDateAndTime(language, time) });
  return (
    <section className="card grid grid-cols-1 gap-2 p-4">
      <h2 className="text-xl">{t('backups.title')}</h2>
      <p className="font-bold">{lastAt ? t('backups.last', when(lastAt)) : t('backups.none')}</p>
      {failure && (
        <Notice tone="bad">
          {t('backups.failed', when(failure.at))}
          <p lang="en" dir="ltr" className="font-sans text-sm wrap-anywhere">
            {failure.reason}
          </p>
        </Notice>
      )}
      <p className="text-sm text-muted">
        {nextAt ? t('backups.next', { ...when(nextAt), keep }) : t('backups.off')}
      </p>
    </section>
  );
}
