import { useState } from 'react';
import type { ReactNode } from 'react';
import { DELAYS } from '../../../protocol/constants';
import { call, isApiError } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { refreshUser } from '../../lib/refresh-user';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import { useDelay } from '../../lib/timers';
import { LoadFailed } from '../../ui/ListStates';
import { Spinner } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { AuthCard } from './AuthCard';
import { BackToLogin } from './BackToLogin';
import { useLinkToken } from './link-token';
import { SignedInAs } from './SignedInAs';

export default function ConfirmEmailPage(): ReactNode {
  const { t } = useTranslation('registration');
  const navigate = useNavigate();
  const token = useLinkToken();
  const [stage, setStage] = useState<'loading' | 'success' | 'invalid' | 'unreachable'>('loading');
  const [login, setLogin] = useState(withState({}));
  const user = useUser();
  const someoneElse = user && user.email !== login.state.email ? user : null;

  async function confirm(): Promise<void> {
    try {
      const { email, next } = await call('GET /auth/confirm-email', { query: { token: token ?? '' } });
      // The guest in this browser may be the one who has just become a member.
      if (user?.isGuest) await refreshUser();
      // The sign-up's destination comes from the server, so an invite survives confirming in another browser.
      setLogin(withState({ email, from: next ?? undefined }));
      setStage('success');
    } catch (error) {
      setStage(isApiError(error, 'INVALID_TOKEN', 'VALIDATION_FAILED') ? 'invalid' : 'unreachable');
    }
  }

  useDelay(token && stage === 'loading' ? DELAYS.beforeConfirm : null, () => void confirm());
  useDelay(stage === 'success' && !someoneElse ? DELAYS.afterConfirm : null, () =>
    navigate('/login', { replace: true, ...login }),
  );

  const isDeadEnd = !token || stage === 'invalid';
  return (
    <AuthCard title={t('confirmTitle')} footer={isDeadEnd && !user && <BackToLogin />}>
      {isDeadEnd && (
        <>
          <Notice tone="bad">{t(token ? 'invalidOrExpiredToken' : 'missingToken')}</Notice>
          {user && !user.isGuest ? (
            <SignedInAs user={user} />
          ) : (
            <Link to="/check-email" className="btn btn-primary">
              {t('askNewLink')}
            </Link>
          )}
        </>
      )}
      {token && stage === 'loading' && (
        <p role="status" className="flex items-center gap-3 text-muted">
          <Spinner className="size-6 text-brand" />
          {t('confirming')}
        </p>
      )}
      {stage === 'unreachable' && (
        <LoadFailed text={t('common:errors.NETWORK')} onRetry={() => setStage('loading')} />
      )}
      {stage === 'success' && (
        <>
          <Notice tone="good">{t(user && !someoneElse ? 'registerReady' : 'confirmSuccess')}</Notice>
          {someoneElse ? (
            <SignedInAs user={someoneElse} />
          ) : (
            <Link to="/login" replace {...login} className="btn btn-primary">
              {t(user ? 'playOn' : 'login')}
            </Link>
          )}
        </>
      )}
    </AuthCard>
  );
}
