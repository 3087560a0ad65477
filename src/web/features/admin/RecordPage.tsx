import type { ReactNode } from 'react';
import type { CallReply } from '../../../protocol/http';
import { formatDate, formatDateAndTime } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Link, useParams } from '../../lib/router';
import { GameList } from '../../people/GameList';
import { BackArrow } from '../../ui/Arrows';
import { Avatar } from '../../ui/Avatar';
import { Notice } from '../../ui/Notice';
import { PageFrame } from '../../ui/PageFrame';
import { Section } from '../../ui/Section';
import { Orders } from './Account';
import { AdminsOnly } from './AdminsOnly';
import { Evidence } from './Evidence';
import { Loaded } from './Loaded';
import { Entries } from './Log';
import { ReportList } from './Reports';
import { ResetLink } from './ResetLink';

function Shown({ account }: { account: CallReply<'GET /admin/users/:id'> }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { userId, fullName, realName, email, role, createdAt, suspension, reports, log } = account;
  return (
    <>
      <div className="card grid grid-cols-1 gap-4 p-4">
        <div className="flex items-center gap-3">
          <Avatar avatar={account.avatar} className="size-14" />
          <div className="grid min-w-0 grid-cols-1 justify-items-start text-sm wrap-anywhere text-muted">
            <h2 className="text-xl text-ink">
              <bdi>{fullName}</bdi>
            </h2>
            {realName !== fullName && <bdi>{realName}</bdi>}
            <bdi>{email}</bdi>
            {t(`roles.${role}`)} · {formatDate(language, createdAt)}
          </div>
        </div>
        {suspension && (
          <Notice tone="info">
            {suspension.until
              ? t('suspendedUntil', { when: formatDateAndTime(language, suspension.until) })
              : t('suspendedForGood')}
          </Notice>
        )}
        <Orders account={account} />
        {(role === 'member' || role === 'unconfirmed') && !suspension && (
          <ResetLink key={userId} account={account} />
        )}
      </div>
      <Evidence id={userId} reportedGame={account.reportedGame} />
      {reports.length > 0 && (
        <Section title={t('tabs.reports')}>
          <div className="card px-4">
            <ReportList account={account} />
          </div>
        </Section>
      )}
      {log.length > 0 && (
        <Section title={t('tabs.log')}>
          <Entries entries={log} />
        </Section>
      )}
      <Section title={t('site.games')}>
        <GameList id={userId} />
      </Section>
    </>
  );
}

export default function RecordPage(): ReactNode {
  const { t } = useTranslation('admin');
  const record = useCall('GET /admin/users/:id', { params: { id: useParams().code ?? '' } });
  const back = (
    <Link to="/admin" className="link">
      <BackArrow />
      {t('layout:pages.admin.title')}
    </Link>
  );
  return (
    <AdminsOnly>
      <PageFrame isNarrow title={t('layout:pages.record.title')} action={back}>
        <Loaded query={record}>{(account) => <Shown account={account} />}</Loaded>
      </PageFrame>
    </AdminsOnly>
  );
}
