import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import { GoBack } from '../../ui/GoBack';
import { Message } from '../../ui/Message';

/** This check is only a courtesy, because the server checks every call. */
export function AdminsOnly({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('admin');
  if (useUser()?.isAdmin) return children;
  return (
    <Message isPage Icon={ShieldOff} title={t('notAdmin')}>
      <GoBack />
    </Message>
  );
}
