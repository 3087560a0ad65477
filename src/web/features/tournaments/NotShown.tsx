import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Link, useLocation } from '../../lib/router';
import { useUser } from '../../lib/session';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import type { Followed } from './use-tournament';

/** This is shown while a tournament is loading, or when it cannot be loaded. */
export function NotShown({ error, reload }: Followed): ReactNode {
  const { t } = useTranslation('tournaments');
  const user = useUser();
  const { pathname } = useLocation();
  if (!error) return <Loading />;
  if (isApiError(error, 'TOURNAMENT_NOT_FOUND', 'VALIDATION_FAILED', 'NOT_FOUND'))
    return (
      <Message
        isPage
        Icon={SearchX}
        title={t('problems.TOURNAMENT_NOT_FOUND')}
        text={t(user ? 'checkCode' : 'checkCodeOrLogIn')}
      >
        <Link to="/tournaments" className="btn btn-primary">
          {t('layout:nav.tournaments')}
        </Link>
        {!user && (
          <Link to="/login" {...withState({ from: pathname })} className="btn">
            {t('layout:login')}
          </Link>
        )}
      </Message>
    );
  return (
    <PageFrame isNarrow title={t('layout:pages.tournament.title')}>
      <LoadFailed text={describeFailure(t, error, t('failed')).join(' ')} onRetry={reload} />
    </PageFrame>
  );
}
