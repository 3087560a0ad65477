import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Navigate } from '../../lib/page-visit';
import { useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { Loading } from '../../ui/Loading';
import { toast } from '../../ui/toasts';

/**
 * Someone has come from a match's address, and there is no seat to offer them. The replay's page shows them the match,
 * or leads on to watching it. A visitor may be one of the players, so unless the match is over they log in first.
 */
export function NoFreeSeat({ code, from }: { code: string; from: string }): ReactNode {
  return useUser() ? <Navigate to={`/replay/${code}`} replace /> : <ReplayOrLogin code={code} from={from} />;
}

function ReplayOrLogin({ code, from }: { code: string; from: string }): ReactNode {
  const { t } = useTranslation('protected');
  const { data, error } = useCall('GET /games/:roomId', { params: { roomId: code } });
  useEffect(() => {
    if (error) toast(t('Please_sign_in_before_accessing_the_game'), 'info');
  }, [error, t]);
  if (data) return <Navigate to={`/replay/${code}`} replace />;
  return error ? <Navigate to="/login" replace {...withState({ from })} /> : <Loading />;
}
