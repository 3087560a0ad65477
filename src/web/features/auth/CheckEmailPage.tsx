import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { MAIL_COOLDOWN } from '../../../protocol/constants';
import { useLanguage } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useSender } from '../../lib/resend';
import { useUser } from '../../lib/session';
import { useSettings } from '../../lib/site';
import { useCountdown } from '../../lib/timers';
import { showDialog } from '../../ui/dialogs';
import { useNews } from '../../ui/late-news';
import { Spinner } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { toast } from '../../ui/toasts';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { AuthCard } from './AuthCard';
import { BackToLogin } from './BackToLogin';
import { failureNews } from '../../ui/account-problems';

export default function CheckEmailPage(): ReactNode {
  const { t } = useTranslation('registration');
  const sender = useSender();
  const { tell } = useNews(t('resend'));
  const navigate = useNavigate();
  const language = useLanguage();
  const { sendsMail } = useSettings();
  const isGuest = useUser()?.isGuest;
  const state = useNavigationState();
  const { email, mail = 'confirm', confirmationLink } = state;
  const [isSending, setSending] = useState(false);
  // Arriving with an address means that a mail has just left, and the server would not send another yet.
  const [sentAt, setSentAt] = useState(() => (email && !state.isEarlier ? performance.now() : null));
  const wait = useCountdown(sentAt === null ? null : MAIL_COOLDOWN, sentAt ?? 0);

  const askAddress = (): Promise<string | null> =>
    showDialog({
      tone: 'info',
      title: t('missingEmailTitle'),
      text: t('missingEmailMessage'),
      input: { type: 'email', label: t('email') },
      confirm: t('resend'),
    });

  async function resend(): Promise<void> {
    const address = email ?? (await askAddress());
    if (!address) return;
    setSending(true);
    try {
      const name =
        mail === 'reset' ? 'POST /auth/request-reset-password' : 'POST /auth/resend-verification-email';
      await sender.send(name, { body: { email: address, language, next: state.from } });
      setSentAt(performance.now());
      toast(t('linkSent'));
      void navigate('.', { replace: true, ...withState({ ...state, email: address }) });
    } catch (error) {
      tell(failureNews(t, error, t('resendErrorTitle'), t('resendErrorMessage')));
    }
    setSending(false);
  }

  const lead = sendsMail && t(email ? `sent.${mail}` : 'sent.unknown');
  return (
    <AuthCard
      title={t(sendsMail ? 'checkEmailTitle' : 'findLinkTitle')}
      lead={lead}
      footer={
        isGuest ? (
          <Link to="/" className="link">
            {t('playOn')}
          </Link>
        ) : (
          <BackToLogin />
        )
      }
    >
      {email && (
        <p dir="ltr" translate="no" className="rounded-2xl bg-sunken p-3 text-center font-sans font-bold">
          {email}
        </p>
      )}
      {sendsMail ? (
        <p className="text-sm text-muted">{t('checkSpam')}</p>
      ) : (
        <Notice tone="info">{t(confirmationLink ? 'firstRun' : 'checkTerminal')}</Notice>
      )}
      {confirmationLink && (
        <Link to={`/confirm-email${new URL(confirmationLink).search}`} className="btn btn-primary">
          {t('confirmNow')}
        </Link>
      )}
      <Unconfirmed sender={sender} />
      <button
        type="button"
        disabled={isSending || Boolean(wait)}
        className={`btn ${confirmationLink ? '' : 'btn-primary'}`}
        onClick={() => void resend()}
      >
        {isSending && <Spinner />}
        {wait ? t('resendIn', { count: wait }) : t('resend')}
      </button>
    </AuthCard>
  );
}
