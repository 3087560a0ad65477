import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { withState } from '../../lib/navigation';
import { Message } from '../../ui/Message';

/** What a guest sees in place of friends. Signing up leads back here. */
export function ForMembers(): ReactNode {
  const { t } = useTranslation('personality');
  const { pathname: from } = useLocation();
  return (
    <Message isPage Icon={Users} title={t('friends.guestTitle')} text={t('common:guest.keepText')}>
      <Link to="/register" {...withState({ from })} className="btn btn-primary">
        {t('layout:nav.keep')}
      </Link>
      <Link to="/login" {...withState({ from, asGuest: true })} className="btn">
        {t('layout:login')}
      </Link>
    </Message>
  );
}
