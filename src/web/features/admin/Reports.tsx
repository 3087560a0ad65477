import type { ReactNode } from 'react';
import { SECOND } from '../../../protocol/constants';
import type { Report } from '../../../protocol/http';
import { formatMoment } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { usePolledCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { OrderButton } from '../../people/OrderButton';
import { Quote } from '../../ui/Quote';
import { AccountLine, Orders, RecordLink } from './Account';
import { Loaded } from './Loaded';

export function ReportList({
  account: { reports, fullName },
}: {
  account: { reports: Report[]; fullName: string };
}): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return (
    <ul className="grid grid-cols-1 divide-y divide-line">
      {reports.map(({ id, name, reason, reporter, createdAt, text, roomId, tournament, isOpen }) => (
        <li key={id} className="grid grid-cols-1 gap-1.5 py-3 text-sm">
          <p className="wrap-anywhere text-muted">
            <strong className="text-ink">{t(`games:report.reasons.${reason}`)}</strong> · {t('reportedBy')}{' '}
            <RecordLink person={reporter} /> · {formatMoment(language, createdAt)}
            {!isOpen && ` · ${t('dealtWith')}`}
          </p>
          {name !== (tournament?.name ?? fullName) && (
            <p className="wrap-anywhere">
              {t('reportedAs')} <bdi className="font-bold">{name}</bdi>
            </p>
          )}
          {text && <Quote>{text}</Quote>}
          <div className="flex flex-wrap items-center gap-x-4 empty:hidden">
            {roomId && (
              <Link to={`/replay/${roomId}`} className="link">
                {t('openGame')}
              </Link>
            )}
            {tournament && (
              <Link to={`/tournaments/${tournament.id}`} className="link min-w-0 wrap-anywhere">
                {t('openTournament')} <bdi>{tournament.name}</bdi>
              </Link>
            )}
            {tournament?.name && isOpen && <OrderButton order="closeTournament" {...tournament} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Queue(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Loaded query={usePolledCall(30 * SECOND, 'GET /admin/reports')} empty={t('noReports')}>
      {(queue) =>
        queue.map((entry) => (
          <article key={entry.userId} className="card grid grid-cols-1 gap-2 p-4">
            <AccountLine account={entry} />
            <p className="text-sm font-bold">{t('reporters', { count: entry.reporters })}</p>
            <ReportList account={entry} />
            <Orders account={entry} />
          </article>
        ))
      }
    </Loaded>
  );
}
