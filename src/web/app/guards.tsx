import { Fragment, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { isSitePath } from '../../protocol/text';
import { useTranslation } from '../lib/i18n';
import { useNavigationState } from '../lib/navigation';
import { Navigate } from '../lib/page-visit';
import { refreshUser } from '../lib/refresh-user';
import { useLocation } from '../lib/router';
import { checkedLogin, currentUser, useUser } from '../lib/session';
import { saved } from '../lib/storage';
import { useDelay } from '../lib/timers';
import { Loading } from '../ui/Loading';
import { optional } from './optional';
import type { Route } from './routes';

interface Props {
  route: Route;
  children: ReactNode;
}

/** It comes with the file that every page for players loads, which keeps it out of the home page's script. */
const SignedOut = optional<Props>(() => import('./Live').then((live) => ({ default: live.SignedOut })));

/** A phone can have a signal and no data. After this long the page opens, and the check goes on behind it. */
const CHECK_TIMEOUT = 3000;

/** A refusal ends the session. With no answer the stored user stands, so that local games work offline. */
function useIsChecking(): boolean {
  const [isChecking, setChecking] = useState(
    () =>
      saved.get('accessToken') !== null &&
      navigator.onLine &&
      checkedLogin.get() !== saved.get('refreshToken'),
  );
  useEffect(() => {
    if (isChecking) void refreshUser().then(() => setChecking(false));
  }, [isChecking]);
  useDelay(isChecking && currentUser.get() ? CHECK_TIMEOUT : null, () => {
    checkedLogin.set(saved.get('refreshToken'));
    setChecking(false);
  });
  return isChecking;
}

export function PlayersOnly({ route, children }: Props): ReactNode {
  const { t } = useTranslation('protected');
  const user = useUser();
  if (useIsChecking()) return <Loading text={t('loginChecking')} />;
  if (!user?.id) return <SignedOut route={route}>{children}</SignedOut>;
  return <Fragment key={user.id}>{children}</Fragment>;
}

export function VisitorsOnly({ route, children }: Props): ReactNode {
  const { t } = useTranslation('protected');
  const user = useUser();
  const isChecking = useIsChecking();
  const { from, token } = useNavigationState();
  const [cameAsGuest] = useState(user?.isGuest);
  const { search } = useLocation();
  // A mail link must work even in a browser where someone is signed in.
  const [isMailLink] = useState(
    ['confirm', 'reset'].includes(route.name) && Boolean(token ?? new URLSearchParams(search).get('token')),
  );
  if (isMailLink) return children;
  if (isChecking) return <Loading text={t('authChecking')} />;
  // A guest has an account still to make, or to go over to. One who has just been made on the login page moves on.
  if (user?.isGuest && (route.name !== 'login' || cameAsGuest)) return children;
  return user?.id ? <Navigate to={isSitePath(from) ? from : '/'} replace /> : children;
}
