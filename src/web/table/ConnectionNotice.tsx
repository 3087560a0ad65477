import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { isOnline } from '../lib/network';
import { unconfirmedCount } from '../lib/requests';
import { useConnection } from '../lib/socket';
import { useStore } from '../lib/store';
import { Notice } from '../ui/Notice';

/** What is wrong with the connection, or null if nothing is. */
export function useConnectionWarning(): { title: string; text?: string; isLasting: boolean } | null {
  const { t } = useTranslation('games');
  const connection = useConnection();
  const online = useStore(isOnline);
  const isUnconfirmed = useStore(unconfirmedCount) > 0;
  if (connection === 'connected') return null;
  if (isUnconfirmed)
    return { title: t('connection.reconnecting'), text: t('refusals.unconfirmed'), isLasting: false };
  if ((connection === 'blocked' || connection === 'crowded') && online)
    return { title: t(`connection.${connection}`), text: t(`connection.${connection}Text`), isLasting: true };
  if (!online)
    return { title: t('connection.reconnecting'), text: t('common:offline.title'), isLasting: true };
  return { title: t(`connection.${connection}`), isLasting: false };
}

export function ConnectionNotice(): ReactNode {
  const connectionWarning = useConnectionWarning();
  if (!connectionWarning) return null;
  return (
    <div data-shows-connection className={connectionWarning.isLasting ? '' : 'appear-late'}>
      <Notice tone={connectionWarning.isLasting ? 'bad' : 'info'}>
        <p className="font-bold">{connectionWarning.title}</p>
        {connectionWarning.text && <p className="text-sm">{connectionWarning.text}</p>}
      </Notice>
    </div>
  );
}
