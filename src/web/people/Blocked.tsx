import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Person } from '../../protocol/http';
import { useTranslation } from '../lib/i18n';
import { useCall } from '../lib/query';
import { LoadFailed } from '../ui/ListStates';
import { People } from './People';
import { IconAction, useRelations } from './relations';

export function Blocked({ people }: { people: Person[] }): ReactNode {
  const { t } = useTranslation('personality');
  const { unblock } = useRelations();
  return (
    <People
      title={t('friends.blocked')}
      people={people}
      actions={(person) => <IconAction Icon={Undo2} label="unblock" person={person} onClick={unblock} />}
    />
  );
}

/**
 * A member's blocked list arrives with their friends. A guest has no friends list, so it is fetched
 * separately.
 */
export function BlockedByGuest(): ReactNode {
  const { t } = useTranslation('personality');
  const { data = [], isError, refetch } = useCall('GET /blocks');
  return isError ? (
    <LoadFailed text={t('friends.blockedFailed')} onRetry={refetch} />
  ) : (
    <Blocked people={data} />
  );
}
