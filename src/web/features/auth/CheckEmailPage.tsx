import { useState } from 'react';
import type { ReactNode } from 'react';
import { MAIL_COOLDOWN } from '../../../protocol/constants';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import { useSender } from '../../lib/use-sender';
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
import { useMailProgress } from './mail-progress';
import { failureNews } from '../../ui/account-problems';

export default function CheckEmailPage(): ReactNode {
  const { t } = useTranslation('registration');
  const sender = useSender();
  const { tell } = useNews(t('resend'));
  const navigate = useNavigate();
  const language = useLanguage();
  const { sendsMail } = useSettings();
  const user = useUser();
  const state = useNavigationState();
  const { email = user?.pendingEmail, mail = 'confirm', confirmationLink, requestId, from } = state;
  const [isSending, setSending] = useState(false);
  // Arriving with an address means that a mail has just been asked for, and the server would not send another yet.
  const [sentAt, setSentAt] = useState(() => (state.email && !state.isEarlier ? performance.now() : null));
  const wait = useCountdown(sentAt === null ? null : MAIL_COOLDOWN, sentAt ?? 0);
  const progress = useMailProgress(
    mail === 'confirm' ? { email, requestId } : {},
    sendsMail && email ? (sentAt ?? 0) : null,
  );
  const isRejected = progress === 'rejected';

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
      await sender.send(name, { body: { email: address, language, next: from } });
      setSentAt(performance.now());
      toast(t('linkRequested'), 'info');
      navigate('.', { replace: true, ...withState({ ...state, email: address }) });
    } catch (error) {
      tell(failureNews(t, error, t('resendErrorTitle'), t('resendErrorMessage')));
    }
    setSending(false);
  }

  function leadKey(): string {
    if (!email) return 'sent.unknown';
    if (progress === 'sent' || isRejected) return `progress.${progress}.lead`;
    return sentAt === null ? 'sent.earlier' : `sent.${mail}`;
  }

  const otherAddress = (
    <Link
      to="/register"
      {...withState({ from, isAnotherAddress: true })}
      className={isRejected ? 'btn btn-primary' : 'link -my-2 justify-center'}
    >
      {t('otherAddress')}
    </Link>
  );
  const isHeldUp = isRejected || progress === 'delayed';
  const title = isHeldUp ? `progress.${progress}.title` : sendsMail ? 'checkEmailTitle' : 'findLinkTitle';
  return (
    <AuthCard
      title={t(title)}
      lead={sendsMail && t(leadKey())}
      footer={
        user?.isGuest ? (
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
      {isHeldUp ? (
        <Notice tone="bad">{t(`progress.${progress}.text`)}</Notice>
      ) : sendsMail ? (
        <p className="text-sm text-muted">{t('checkSpam')}</p>
      ) : (
        <Notice tone="info">{t(confirmationLink ? 'firstRun' : 'checkTerminal')}</Notice>
      )}
      {confirmationLink && (
        <Link to={`/confirm-email${new URL(confirmationLink).search}`} className="btn btn-primary">
          {t('confirmNow')}
        </Link>
      )}
      {isRejected && otherAddress}
      <Unconfirmed sender={sender} />
      <button
        type="button"
        disabled={isSending || Boolean(wait)}
        className={`btn ${confirmationLink || isRejected ? '' : 'btn-primary'}`}
        onClick={() => void resend()}
      >
        {isSending && <Spinner />}
        {wait ? t('resendIn', { count: wait }) : t('resend')}
      </button>
      {user?.pendingEmail && mail === 'confirm' && !isRejected && otherAddress}
    </AuthCard>
  );
}
