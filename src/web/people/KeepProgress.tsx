import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useUser } from '../lib/session';

/** Invites a guest to become a member. Members see nothing. */
export function KeepProgress({ text }: { text?: string }): ReactNode {
  const { t } = useTranslation();
  if (!useUser()?.isGuest) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-2xl bg-yellow/15 p-3 text-start">
      <p className="grow-[99] basis-44 text-sm">{text ?? t('guest.keepText')}</p>
      <Link to="/register" className="btn btn-small grow text-sm">
        {t('layout:nav.keep')}
      </Link>
    </div>
  );
}
