import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isolate } from '../../../protocol/text';
import { withState } from '../../lib/navigation';

/** For a guest who has signed up, and not yet confirmed the address. */
export function PendingSignUp({ email }: { email: string }): ReactNode {
  const { t } = useTranslation('personality');
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-2xl bg-yellow/15 p-3 text-sm">
      <p className="min-w-0 grow basis-full wrap-anywhere">{t('pending', { email: isolate(email) })}</p>
      <Link to="/check-email" {...withState({ email, isEarlier: true })} className="btn btn-small">
        {t('noMail')}
      </Link>
      <Link to="/register" className="link">
        {t('otherAddress')}
      </Link>
    </div>
  );
}
