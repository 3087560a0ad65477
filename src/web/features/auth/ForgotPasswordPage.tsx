import { useState } from 'react';
import type { ReactNode } from 'react';
import { DELAYS } from '../../../protocol/constants';
import { cleanEmail } from '../../../protocol/text';
import { emailProblems } from '../../../protocol/validation';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useSender } from '../../lib/use-sender';
import { useDelay } from '../../lib/timers';
import { EmailField } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { useNews } from '../../ui/late-news';
import { Notice } from '../../ui/Notice';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { AuthCard } from './AuthCard';
import { BackToLogin } from './BackToLogin';
import { failureNews, showProblems } from '../../ui/account-problems';

export default function ForgotPasswordPage(): ReactNode {
  const { t } = useTranslation('registration');
  const sender = useSender();
  const { tell, tellIfGone } = useNews(t('resetTitle'));
  const navigate = useNavigate();
  const language = useLanguage();
  const { from, email: knownEmail } = useNavigationState();
  const [sentTo, setSentTo] = useState<string>();
  useDelay(sentTo ? DELAYS.afterForgot : null, () =>
    navigate('/check-email', withState({ from, email: sentTo, mail: 'reset' })),
  );

  async function ask(field: (name: string) => string): Promise<void> {
    const email = cleanEmail(field('email'));
    if (showProblems(t, emailProblems(email))) return;
    try {
      await sender.send('POST /auth/request-reset-password', { body: { email, language, next: from } });
      setSentTo(email);
      tellIfGone(t('resetLinkSent'));
    } catch (error) {
      tell(failureNews(t, error, t('resendErrorTitle'), t('resetFail')));
    }
  }

  return (
    <AuthCard title={t('forgotPassword')} lead={t('forgotLead')} footer={<BackToLogin />}>
      <Form onSubmit={ask}>
        <EmailField label={t('email')} defaultValue={knownEmail} />
        {sentTo && <Notice tone="good">{t('resetLinkSent')}</Notice>}
        <Unconfirmed sender={sender} />
        <Submit busyText={t('sending')} disabled={Boolean(sentTo)}>
          {t('sendResetLink')}
        </Submit>
      </Form>
    </AuthCard>
  );
}
