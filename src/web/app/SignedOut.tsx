import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { withState } from '../lib/navigation';
import { Navigate } from '../lib/page-visit';
import { serverAnswers } from '../lib/reach';
import { useLocation } from '../lib/router';
import { sessionEnd, useUser } from '../lib/session';
import { Loading } from '../ui/Loading';
import { toast } from '../ui/toasts';
import type { Route } from './routes';

interface Props {
  route: Route;
  children: ReactNode;
}

function ToLogin({ reason }: { reason: string }): ReactNode {
  const { pathname } = useLocation();
  const choseToLeave = sessionEnd.get() === 'logout';
  useEffect(() => {
    if (!sessionEnd.get()) toast(reason, 'info');
  }, [reason]);
  return <Navigate to="/login" replace {...withState(choseToLeave ? {} : { from: pathname })} />;
}

/** Nobody can log in or become a guest while the server is out of reach, so the page is shown instead. */
function UnlessOffline({ page, children }: { page: ReactNode; children: ReactNode }): ReactNode {
  const [isReachable, setReachable] = useState<boolean>();
  useEffect(() => {
    void serverAnswers().then(setReachable);
  }, []);
  if (isReachable === undefined) return <Loading />;
  return isReachable ? children : page;
}

/** This decides what someone who is not signed in gets at a page for players. */
export function SignedOut({ route, children }: Props): ReactNode {
  const { t } = useTranslation('protected');
  const user = useUser();
  const { pathname } = useLocation();
  if (user) return <ToLogin reason={t('User_ID_not_found')} />;
  // A game that was begun offline can be finished, even if the connection has come back.
  if (pathname.startsWith('/match/offline-')) return children;
  // A waiting room's address works as its invite. The invite's page sends any other visitor on to log in.
  const wayOn =
    route.name === 'match' && !sessionEnd.get() ? (
      <Navigate to={pathname.replace('match', 'join')} replace {...withState({ from: pathname })} />
    ) : (
      <ToLogin reason={t(route.gameType ? 'Please_sign_in_before_accessing_the_game' : 'login_required')} />
    );
  const worksOffline =
    ['menu', 'local', 'computer', 'today', 'puzzles'].includes(route.name) ||
    pathname.startsWith('/match/local-');
  return worksOffline ? <UnlessOffline page={children}>{wayOn}</UnlessOffline> : wayOn;
}
