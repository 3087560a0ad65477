import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { DELAYS } from '../../../protocol/constants';
import { call, isApiError } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { refreshUser } from '../../lib/refresh-user';
import { Link } from '../../lib/router';
import { useSender } from '../../lib/use-sender';
import { currentUser, endSession, useUser } from '../../lib/session';
import { saved } from '../../lib/storage';
import { useDelay } from '../../lib/timers';
import { Form, Submit } from '../../ui/Form';
import { useNews } from '../../ui/late-news';
import { Notice } from '../../ui/Notice';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { AuthCard } from './AuthCard';
import { BackToLogin } from './BackToLogin';
import { useLinkToken } from './link-token';
import { NewPassword, newPasswordFieldProblems } from '../../ui/NewPassword';
import { failureNews, showProblems } from '../../ui/account-problems';
import { ResetWithoutAddress } from './ResetWithoutAddress';
import { SignedInAs } from './SignedInAs';

export default function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation('registration');
  const sender = useSender();
  const { tell, tellIfGone } = useNews(t('resetTitle'));
  const navigate = useNavigate();
  const token = useLinkToken();
  const user = useUser();
  const [stage, setStage] = useState<'asking' | 'done' | 'invalid' | 'noAddress'>('asking');
  const [login, setLogin] = useState(withState({}));
  useDelay(stage === 'done' && !user ? DELAYS.afterReset : null, () =>
    navigate('/login', { replace: true, ...login }),
  );

  // The form does not wait for this: with no answer, saving makes the same check.
  useEffect(() => {
    if (!token) return;
    call('POST /auth/check-reset-link', { body: { token } }).then(
      ({ isValid, hasNoAddress }) => {
        if (hasNoAddress) setStage('noAddress');
        else if (!isValid) setStage((now) => (now === 'asking' ? 'invalid' : now));
      },
      () => undefined,
    );
  }, [token]);

  async function reset(field: (name: string) => string): Promise<void> {
    if (!token || showProblems(t, newPasswordFieldProblems(field))) return;
    try {
      const { email, next, returningToken } = await sender.send('POST /auth/reset-password', {
        body: { token, newPassword: field('password'), requestId: sender.requestId },
      });
      saved.set('returningToken', returningToken);
      // The server has ended this account's logins. Someone else's is theirs to end.
      // A reset ends every login of its account, which may be the guest here.
      if (currentUser.get()?.isGuest) await refreshUser();
      if (currentUser.get()?.email === email) endSession('logout');
      setLogin(withState({ email, from: next ?? undefined }));
      setStage('done');
      tellIfGone(t('passwordResetSuccess'));
    } catch (error) {
      if (isApiError(error, 'INVALID_TOKEN')) setStage('invalid');
      else tell(failureNews(t, error, t('passwordNotChanged'), t('passwordResetFail')));
    }
  }

  if (token && stage === 'noAddress') return <ResetWithoutAddress token={token} />;
  const isDeadEnd = !token || stage === 'invalid';
  const success = <Notice tone="good">{t('passwordResetSuccess')}</Notice>;
  const deadEnd = <Notice tone="bad">{t('invalidResetLink')}</Notice>;
  if (user && (isDeadEnd ? !user.isGuest : stage === 'done'))
    return (
      <AuthCard title={t('resetTitle')}>
        {isDeadEnd ? deadEnd : success}
        <SignedInAs user={user} />
      </AuthCard>
    );
  return (
    <AuthCard title={t('resetTitle')} footer={!user && <BackToLogin />}>
      {isDeadEnd ? (
        <>
          {deadEnd}
          <Link to="/forgot-password" className="btn btn-primary">
            {t('askNewLink')}
          </Link>
        </>
      ) : (
        <Form onSubmit={reset}>
          <NewPassword label={t('newPassword')} />
          {stage === 'done' && success}
          <Unconfirmed sender={sender} />
          <Submit busyText={t('saving')} disabled={stage === 'done'}>
            {t('savePassword')}
          </Submit>
        </Form>
      )}
    </AuthCard>
  );
}
