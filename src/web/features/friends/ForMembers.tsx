import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Link, useLocation } from '../../lib/router';
import { useUser } from '../../lib/session';
import { Message } from '../../ui/Message';

/** A guest or a visitor sees this in place of the friends pages. Signing up or logging in leads back here. */
export function ForMembers({ title, isPage = true }: { title: string; isPage?: boolean }): ReactNode {
  const { t } = useTranslation('personality');
  const back = withState({ from: useLocation().pathname });
  const user = useUser();
  const isPending = Boolean(user?.pendingEmail);
  return (
    <Message
      isPage={isPage}
      Icon={Users}
      title={title}
      text={t(isPending ? 'friends.confirmFirst' : 'friends.accountFirst')}
    >
      <Link to="/register" {...back} className="btn btn-primary">
        {t(isPending ? 'layout:nav.confirm' : user ? 'layout:nav.keep' : 'layout:pages.register.title')}
      </Link>
      <Link to="/login" {...back} className="btn">
        {t('layout:login')}
      </Link>
    </Message>
  );
}
