import type { ReactNode } from 'react';
import type { AdminAccount, Person, Report } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import { OrderButton } from '../../people/OrderButton';
import { Avatar } from '../../ui/Avatar';

export function RecordLink({ person: { userId, fullName } }: { person: Person }): ReactNode {
  const { t } = useTranslation();
  if (!fullName) return t('deletedPlayer');
  return (
    <Link to={`/admin/players/${userId}`} className="font-bold text-brand underline">
      <bdi>{fullName}</bdi>
    </Link>
  );
}

export function AccountLine({ account }: { account: AdminAccount }): ReactNode {
  const { t } = useTranslation('admin');
  const { userId, avatar, fullName, email, role, suspension } = account;
  return (
    <Link to={`/admin/players/${userId}`} className="group flex min-h-11 items-center gap-3 rounded-xl">
      <Avatar avatar={avatar} className="size-10" />
      <span className="grid min-w-0 grow grid-cols-1 justify-items-start">
        <bdi className="max-w-full truncate font-bold group-hover:underline">{fullName}</bdi>
        <bdi className="max-w-full truncate text-sm text-muted">{email || t(`roles.${role}`)}</bdi>
      </span>
      {suspension && (
        <span className="rounded-full bg-bad/10 px-2 text-sm font-bold text-bad">{t('suspended')}</span>
      )}
    </Link>
  );
}

export function Orders({ account }: { account: AdminAccount & { reports: Report[] } }): ReactNode {
  const { userId: id, fullName: name, role, suspension, reports } = account;
  const subject = { id, name, lastReportId: reports[0]?.id ?? 0 };
  if (useUser()?.id === id) return null;
  return (
    <div className="flex flex-wrap gap-2 [&>.btn]:grow">
      {reports.some(({ isOpen }) => isOpen) && <OrderButton order="dismiss" {...subject} />}
      <OrderButton order="resetName" {...subject} />
      <OrderButton order="warn" {...subject} />
      {role !== 'admin' && <OrderButton order="suspend" {...subject} />}
      {role !== 'admin' && suspension && <OrderButton order="lift" {...subject} />}
    </div>
  );
}
