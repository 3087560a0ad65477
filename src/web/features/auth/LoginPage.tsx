import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { cleanEmail } from '../../../protocol/text';
import { loginPasswordProblems } from '../../../protocol/passwords';
import { emailProblems } from '../../../protocol/validation';
import { isApiError } from '../../lib/api';
import { useEntry } from '../../lib/entry';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { useIsStillHere } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import { useSender } from '../../lib/use-sender';
import { useUser } from '../../lib/session';
import { useSettings } from '../../lib/site';
import { saved } from '../../lib/storage';
import { confirmAction, showDialog } from '../../ui/dialogs';
import { EmailField } from '../../ui/Field';
import { useNews } from '../../ui/late-news';
import { CodeField, PasswordField } from '../../ui/SecretFields';
import { Form, Submit } from '../../ui/Form';
import { GuestForm } from '../../ui/GuestForm';
import { Notice } from '../../ui/Notice';
import { TermsNote } from '../../ui/TermsNote';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { AuthCard } from './AuthCard';
import { finishLogin } from './finish-login';
import { firstProgress } from './mail-progress';
import { PasskeyLogin } from './PasskeyLogin';
import { failureNews, showProblems } from '../../ui/account-problems';

const focusOnce = (field: HTMLInputElement | null): void => field?.focus();

export default function LoginPage(): ReactNode {
  const { t } = useTranslation('registration');
  const sender = useSender();
  const { tell } = useNews(t('login'));
  const isStillHere = useIsStillHere();
  const language = useLanguage();
  const { sendsMail } = useSettings();
  const { mayJoin, mayBeGuest } = useEntry();
  const isGuest = useUser()?.isGuest;
  const { from, email: knownEmail } = useNavigationState();
  const [needsCode, setNeedsCode] = useState(false);

  useEffect(() => {
    if (saved.get('sessionExpired') !== 'true') return;
    saved.remove('sessionExpired');
    void showDialog({ tone: 'info', title: t('sessionExpiredTitle'), text: t('sessionExpiredMessage') });
  }, [t]);

  async function offerResend(email: string): Promise<void> {
    const question = {
      title: t('notVerifiedTitle'),
      text: t('notVerifiedMessage'),
      confirm: t('resendVerification'),
    };
    if (!isStillHere()) return tell({ tone: 'bad', ...question });
    if (!(await confirmAction({ tone: 'info', ...question }))) return;
    try {
      await sender.send('POST /auth/resend-verification', { body: { email, language, next: from } });
      const progress = sendsMail ? await firstProgress({ email, requestId: sender.requestId }) : 'sent';
      if (progress === 'sent')
        tell({
          tone: 'good',
          title: t('verificationSent'),
          text: t(sendsMail ? 'checkInbox' : 'checkTerminal'),
        });
      else if (progress === 'delayed' || progress === 'rejected')
        tell({ tone: 'bad', title: t(`progress.${progress}.title`), text: t(`progress.${progress}.text`) });
      else tell({ tone: 'info', title: t('linkRequested'), text: t('checkInbox') });
    } catch (error) {
      tell(failureNews(t, error, t('resendErrorTitle'), t('resendErrorMessage')));
    }
  }

  async function logIn(field: (name: string) => string): Promise<void> {
    const body = {
      email: cleanEmail(field('email')),
      password: field('password'),
      returningToken: saved.get('returningToken') ?? undefined,
      code: field('code') || undefined,
      requestId: sender.requestId,
    };
    if (showProblems(t, [...emailProblems(body.email), ...loginPasswordProblems(body.password)])) return;
    try {
      finishLogin(t, language, await sender.send('POST /auth/login', { body }));
    } catch (error) {
      if (isApiError(error, 'EMAIL_NOT_VERIFIED')) void offerResend(body.email);
      else if (isApiError(error, 'SECOND_FACTOR_REQUIRED') && !needsCode) setNeedsCode(true);
      // A suspension has a dialog of its own.
      else if (!isApiError(error, 'ACCOUNT_BANNED'))
        tell(failureNews(t, error, t('loginFailed'), t('loginFail')));
    }
  }

  // A newcomer who was on the way to a game wants to play. Anyone else has come to log in.
  const isGuestFirst = from !== undefined && saved.get('returningToken') === null;
  // Someone who comes with an address is here to use it.
  const guestForm = mayBeGuest && !isGuest && !knownEmail && (
    <>
      <p className="text-xl font-bold">{t('justPlay')}</p>
      <GuestForm action={t('common:guest.play')} isQuiet={!isGuestFirst} />
      <TermsNote lead={t('common:guest.agreement')} />
    </>
  );
  const footer =
    !mayJoin && !isGuest ? (
      t('common:errors.INVITATION_NEEDED')
    ) : (
      <>
        {t('noAccount')}
        <Link to="/register" {...withState({ from })} className="link">
          {t('register')}
        </Link>
      </>
    );
  return (
    <AuthCard
      title={t('login')}
      lead={t('loginLead')}
      footer={
        <>
          {footer}
          <Link to="/card" {...withState({ from })} className="link w-full justify-center text-sm">
            {t('card.link')}
          </Link>
        </>
      }
      before={isGuestFirst && guestForm}
      after={!isGuestFirst && guestForm}
    >
      {isGuest && <Notice tone="info">{t('leavesGuest')}</Notice>}
      <Form onSubmit={logIn}>
        <EmailField label={t('email')} autoComplete="username" defaultValue={knownEmail} />
        <div>
          <PasswordField name="password" label={t('password')} autoComplete="current-password" />
          <Link to="/forgot-password" {...withState({ from })} className="link -mb-2 text-sm">
            {t('forgotPassword')}
          </Link>
        </div>
        {needsCode && <CodeField ref={focusOnce} label={t('code')} hint={t('codeHint')} />}
        <Unconfirmed sender={sender} />
        <Submit busyText={t('loggingIn')} isQuiet={isGuestFirst && Boolean(guestForm)}>
          {t('login')}
        </Submit>
      </Form>
      <PasskeyLogin />
    </AuthCard>
  );
}
