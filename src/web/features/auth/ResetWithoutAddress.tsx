import type { ReactNode } from 'react';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { useSender } from '../../lib/use-sender';
import { showRecoveryCode } from '../../passkeys/show-recovery-code';
import { failureNews } from '../../ui/account-problems';
import { Form, Submit } from '../../ui/Form';
import { useNews } from '../../ui/late-news';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { AuthCard } from './AuthCard';
import { finishLogin } from './finish-login';

/** A reset link gives a member who has no address a new recovery code, and logs them in with it. */
export function ResetWithoutAddress({ token }: { token: string }): ReactNode {
  const { t } = useTranslation('registration');
  const { tell } = useNews(t('regain.title'));
  const sender = useSender();
  const language = useLanguage();
  const navigate = useNavigate();

  async function regain(): Promise<void> {
    const { send, requestId } = sender;
    try {
      const { recoveryCode } = await send('POST /auth/reset-recovery-code', { body: { token, requestId } });
      showRecoveryCode(t, recoveryCode);
      finishLogin(t, language, await send('POST /auth/recovery', { body: { recoveryCode, requestId } }));
      navigate('/profile', { replace: true });
    } catch (error) {
      tell(failureNews(t, error, t('loginFailed'), t('loginFail')));
    }
  }

  return (
    <AuthCard title={t('regain.title')} lead={t('regain.lead')}>
      <Form onSubmit={regain}>
        <Unconfirmed sender={sender} />
        <Submit>{t('regain.action')}</Submit>
      </Form>
    </AuthCard>
  );
}
