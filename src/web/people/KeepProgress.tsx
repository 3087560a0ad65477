import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { useUser } from '../lib/session';

/** Invites a guest to become a member, or to confirm the address that they have signed up with. Members see nothing. */
export function KeepProgress({ text }: { text?: string }): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  if (!user?.isGuest) return null;
  const email = user.pendingEmail;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-2xl bg-yellow/15 p-3 text-start">
      <p className="min-w-0 grow-[99] basis-44 text-sm wrap-anywhere">
        {email ? t('layout:pendingSignUp') : (text ?? t('guest.keepText'))}{' '}
        {email && <bdi className="inline-block font-sans font-bold">{email}</bdi>}
      </p>
      <Link to="/register" className="btn btn-small grow text-sm">
        {t(email ? 'layout:nav.confirm' : 'layout:nav.keep')}
      </Link>
    </div>
  );
}
