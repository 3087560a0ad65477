import { useState } from 'react';
import type { ChangeEvent, ReactNode } from 'react';
import { DELAYS } from '../../../protocol/constants';
import type { CallReply, LoggedIn } from '../../../protocol/http';
import { publicNameOf } from '../../../protocol/public-name';
import { cleanEmail, cleanName, isolate } from '../../../protocol/text';
import { emailProblems, nameProblems } from '../../../protocol/validation';
import { call, isApiError } from '../../lib/api';
import { useEntry } from '../../lib/entry';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { refreshUser } from '../../lib/refresh-user';
import { Link } from '../../lib/router';
import { useSender } from '../../lib/use-sender';
import { beginSession, shownNameOf, useUser } from '../../lib/session';
import { saved } from '../../lib/storage';
import { useDelay } from '../../lib/timers';
import { useCanUsePasskeys } from '../../passkeys/support';
import { EmailField, Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { useNews } from '../../ui/late-news';
import { Notice } from '../../ui/Notice';
import { TermsNote } from '../../ui/TermsNote';
import { toast } from '../../ui/toasts';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { AuthCard } from './AuthCard';
import { ByInvitation } from './ByInvitation';
import { PasskeySignUp } from './PasskeySignUp';
import { NewPassword, newPasswordFieldProblems } from '../../ui/NewPassword';
import { failureNews, showProblems } from '../../ui/account-problems';

function TakenAddress({ email, from }: { email: string; from?: string }): ReactNode {
  const { t } = useTranslation('registration');
  return (
    <>
      {t('emailAlreadyExists')}
      <span className="flex flex-wrap gap-x-5">
        <Link to="/login" {...withState({ from, email })} className="link">
          {t('login')}
        </Link>
        <Link to="/forgot-password" {...withState({ from, email })} className="link">
          {t('resetTitle')}
        </Link>
      </span>
    </>
  );
}

function SignUpForm(): ReactNode {
  const { t } = useTranslation('registration');
  const sender = useSender();
  const { tell, tellIfGone } = useNews(t('register'));
  const navigate = useNavigate();
  const language = useLanguage();
  const { from } = useNavigationState();
  const { invitation } = useEntry();
  const user = useUser();
  const canUsePasskeys = useCanUsePasskeys();
  const [typedNames, setTypedNames] = useState({ firstName: '', lastName: '' });
  // Only for the note under the field. What is sent is read from the form, which may be filled without events.
  const [lastSeen, setLastSeen] = useState('');
  // Each verdict names its address, so that a slow answer cannot be taken for the next one's.
  const [verdict, setVerdict] = useState<{ email: string; problem: 'taken' | 'unchecked' } | null>(null);
  const [created, setCreated] = useState<CallReply<'POST /auth/register'> | null>(null);
  const problem = verdict?.email === lastSeen && !created && !sender.isUnconfirmed ? verdict.problem : null;

  useDelay(created && DELAYS.afterRegister, () => {
    const state = withState({
      from,
      email: created?.email,
      mail: 'confirm',
      requestId: sender.requestId,
      confirmationLink: created?.confirmationLink,
    });
    navigate('/check-email', state);
  });

  async function checkEmail(email: string): Promise<void> {
    setLastSeen(email);
    if (!email.includes('@')) return;
    try {
      const { isUnique } = await call('POST /auth/check-email', { body: { email } });
      setVerdict(isUnique ? null : { email, problem: 'taken' });
    } catch (error) {
      if (!isApiError(error, 'VALIDATION_FAILED')) setVerdict({ email, problem: 'unchecked' });
    }
  }

  /** Where no address needs confirming. The guard goes on to the page that asked for it. */
  function logIn(login: LoggedIn): void {
    beginSession(login);
    saved.set('returningToken', login.returningToken);
    toast(t('registerReady'));
  }

  async function register(field: (name: string) => string): Promise<void> {
    const email = cleanEmail(field('email'));
    setLastSeen(email);
    const [firstName, lastName] = [cleanName(field('firstName')), cleanName(field('lastName'))];
    const names = [...nameProblems('firstName', firstName), ...nameProblems('lastName', lastName)];
    if (showProblems(t, [...names, ...emailProblems(email), ...newPasswordFieldProblems(field)])) return;
    try {
      const body = { firstName, lastName, email, password: field('password'), language, next: from };
      const reply = await sender.send('POST /auth/register', {
        body: { ...body, invitation, requestId: sender.requestId },
      });
      if (reply.accessToken) return logIn(reply as LoggedIn);
      setCreated(reply);
      if (user) void refreshUser();
      tellIfGone(t('registerSuccess'));
    } catch (error) {
      if (isApiError(error, 'EMAIL_TAKEN')) setVerdict({ email, problem: 'taken' });
      tell(failureNews(t, error, t('registerFailed'), t('registerFail')));
    }
  }

  const noteName = ({ target: { name, value } }: ChangeEvent<HTMLInputElement>): void =>
    setTypedNames((before) => ({ ...before, [name]: cleanName(value) }));
  // A guest keeps the name that others know, as a nickname.
  const seenAs = user
    ? shownNameOf(user)
    : typedNames.firstName && publicNameOf(typedNames.firstName, typedNames.lastName);

  const footer = (
    <>
      {t('haveAccount')}
      <Link to="/login" {...withState({ from })} className="link">
        {t('login')}
      </Link>
    </>
  );
  return (
    <AuthCard title={t('register')} lead={t(user ? 'keepLead' : 'registerLead')} footer={footer}>
      {canUsePasskeys && <PasskeySignUp />}
      <Form onSubmit={register}>
        <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
          <Field
            name="firstName"
            label={t('firstName')}
            dir="auto"
            autoComplete="given-name"
            onChange={noteName}
          />
          <Field
            name="lastName"
            label={t('lastName')}
            dir="auto"
            autoComplete="family-name"
            onChange={noteName}
          />
          <p className="col-span-2 text-sm wrap-anywhere text-muted">
            {seenAs ? t('seenAs', { name: isolate(seenAs) }) : t('seenAsRule')}
          </p>
        </div>
        <EmailField
          label={t('email')}
          error={problem === 'taken' && <TakenAddress email={lastSeen} from={from} />}
          hint={problem === 'unchecked' && t('emailCheckError')}
          onChange={(event) => setLastSeen(cleanEmail(event.target.value))}
          onBlur={(event) => void checkEmail(cleanEmail(event.target.value))}
        />
        <NewPassword label={t('password')} />
        {created && <Notice tone="good">{t('registerSuccess')}</Notice>}
        <Unconfirmed sender={sender} />
        <Submit
          isQuiet={canUsePasskeys}
          busyText={t('registering')}
          disabled={problem === 'taken' || created !== null}
        >
          {t('register')}
        </Submit>
        <TermsNote lead={t('agreement')} />
      </Form>
    </AuthCard>
  );
}

/** A guest who has already signed up has only to confirm, so every link to this page leads them on to that. */
export default function RegisterPage(): ReactNode {
  const { from, isAnotherAddress } = useNavigationState();
  const user = useUser();
  const [email] = useState(user?.pendingEmail);
  if (!useEntry().mayJoin && !user) return <ByInvitation />;
  if (!email || isAnotherAddress) return <SignUpForm />;
  return <Navigate to="/check-email" replace {...withState({ from, email, isEarlier: true })} />;
}
