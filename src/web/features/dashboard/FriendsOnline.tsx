import type { ReactNode } from 'react';
import { SECOND } from '../../../protocol/constants';
import { useTranslation } from '../../lib/i18n';
import { refetchCall, usePolledCall } from '../../lib/query';
import { useServerEvent } from '../../lib/server-events';
import { ChallengeButton } from '../../people/ChallengeButton';
import { Avatar } from '../../ui/Avatar';
import { PlayerLink } from '../../ui/PlayerLink';
import { Panel } from './Panel';

const REFRESH = 30 * SECOND;
const SHOWN = 5;

export function FriendsOnline(): ReactNode {
  const { t } = useTranslation('main');
  const { data } = usePolledCall(REFRESH, 'GET /friends');
  useServerEvent('friends-changed', () => refetchCall('GET /friends'));
  const online = data?.friends.filter(({ isOnline }) => isOnline) ?? [];
  if (online.length === 0) return null;
  return (
    <Panel title={t('dashboard.friendsOnline')}>
      <ul className="grid grid-cols-1 gap-2">
        {online.slice(0, SHOWN).map((friend) => (
          <li key={friend.userId} className="flex items-center gap-3">
            <Avatar avatar={friend.avatar} />
            <PlayerLink userId={friend.userId} name={friend.fullName} className="grow font-bold" />
            <ChallengeButton friend={friend} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
