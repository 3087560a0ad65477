import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { DELAYS } from '../../../protocol/constants';
import { call, isApiError, logOut } from '../../lib/api';
import { withState } from '../../lib/navigation';
import { currentUser } from '../../lib/session';
import { useDelay } from '../../lib/timers';
import { Form, Submit } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { AuthCard } from './AuthCard';
import { BackToLogin } from './BackToLogin';
import { useLinkToken } from './link-token';
import { NewPassword, newPasswordFieldProblems } from './NewPassword';
import { showFailure, showProblems } from './problems';

export default function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation('registration');
  const navigate = useNavigate();
  const token = useLinkToken();
  const [stage, setStage] = useState<'asking' | 'done' | 'invalid'>('asking');
  const [login, setLogin] = useState(withState({}));
  useDelay(
    stage === 'done' ? DELAYS.afterReset : null,
    () => void navigate('/login', { replace: true, ...login }),
  );

  async function reset(field: (name: string) => string): Promise<void> {
    if (!token || showProblems(t, newPasswordFieldProblems(field))) return;
    try {
      const { email, next } = await call('POST /auth/reset-password', {
        body: { token, newPassword: field('password') },
      });
      if (currentUser.get()) logOut();
      setLogin(withState({ email, from: next ?? undefined }));
      setStage('done');
    } catch (error) {
      if (isApiError(error, 'INVALID_TOKEN')) setStage('invalid');
      else showFailure(t, error, t('passwordNotChanged'), t('passwordResetFail'));
    }
  }

  return (
    <AuthCard title={t('resetTitle')} footer={<BackToLogin />}>
      {token && stage !== 'invalid' ? (
        <Form onSubmit={reset}>
          <NewPassword label={t('newPassword')} />
          {stage === 'done' && <Notice tone="good">{t('passwordResetSuccess')}</Notice>}
          <Submit busyText={t('saving')} disabled={stage === 'done'}>
            {t('savePassword')}
          </Submit>
        </Form>
      ) : (
        <>
          <Notice tone="bad">{t('invalidResetLink')}</Notice>
          <Link to="/forgot-password" className="btn btn-primary">
            {t('askNewLink')}
          </Link>
        </>
      )}
    </AuthCard>
  );
}
