import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { groupedCardCode, isCardCode, readCardCode } from '../../../protocol/card-codes';
import { isSitePath, isolate } from '../../../protocol/text';
import { call, isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { logOut } from '../../lib/log-out';
import { useNavigationState, withState } from '../../lib/navigation';
import { useIsStillHere, useNavigate } from '../../lib/page-visit';
import { Link, useLocation } from '../../lib/router';
import { SITTING_COOKIE, beginSession, currentUser, shownNameOf, useUser } from '../../lib/session';
import { saved } from '../../lib/storage';
import { confirmLogOut } from '../../ui/confirm-log-out';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { Switch } from '../../ui/Switch';
import { AuthCard } from './AuthCard';

/** A cookie with no expiry is shared by every tab, and is dropped when the browser closes. */
function markComputerAsShared(userId: string): void {
  document.cookie = `${SITTING_COOKIE}; path=/; samesite=lax`;
  saved.set('sharedBy', userId);
}

export default function CardLoginPage(): ReactNode {
  const { t } = useTranslation('registration');
  const [navigate, isStillHere] = [useNavigate(), useIsStillHere()];
  const language = useLanguage();
  const user = useUser();
  const { hash } = useLocation();
  const { from } = useNavigationState();
  const [typed, setTyped] = useState('');
  const [isOwnDevice, setOwnDevice] = useState(false);
  const [problem, setProblem] = useState('');

  // A scanned code is kept in memory alone, so neither the address nor Back can show it to the next child.
  const scanned = hash && groupedCardCode(readCardCode(hash));
  if (scanned && typed !== scanned) setTyped(scanned);
  useEffect(() => {
    if (hash) navigate('.', { replace: true });
  }, [hash, navigate]);

  async function logIn(): Promise<void> {
    const code = readCardCode(typed);
    setProblem(isCardCode(code) ? '' : t('card.incomplete'));
    if (!isCardCode(code) || (user && !(await confirmLogOut(t)))) return;
    try {
      const login = await call('POST /auth/card', { body: { code, isOwnDevice } });
      if (!isStillHere()) return;
      if (currentUser.get()) logOut();
      if (!isOwnDevice) markComputerAsShared(login.id);
      beginSession(login);
      setTyped('');
      if (login.language !== language)
        call('PUT /users/language', { body: { language } }).catch(() => undefined);
      // A pupil who has been released is a guest, whose card will stop working.
      const next = isSitePath(from) ? from : '/';
      navigate(login.isGuest ? '/register' : next, { replace: true });
    } catch (error) {
      // A suspension has a dialog of its own.
      if (isApiError(error, 'ACCOUNT_BANNED')) return;
      setProblem(
        isApiError(error, 'WRONG_CARD')
          ? t('card.wrong')
          : describeFailure(t, error, t('common:crash')).join(' '),
      );
    }
  }

  const footer = !user && (
    <Link to="/login" {...withState({ from })} className="link">
      {t('card.noCard')}
    </Link>
  );
  return (
    <AuthCard title={t('layout:pages.card.title')} footer={footer}>
      {user && <Notice tone="info">{t('card.replaces', { name: isolate(shownNameOf(user)) })}</Notice>}
      <Form onSubmit={logIn}>
        {/* The field has no name, so that no browser offers one child's code to the next. */}
        <Field
          label={t('card.code')}
          dir="ltr"
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          maxLength={200}
          className="text-center font-mono text-2xl font-bold uppercase"
          value={typed}
          error={problem}
          // Keys typed on an Arabic layout are shown as the card has them.
          onChange={({ target: { value } }) =>
            setTyped(/[^ -~]|#/.test(value) ? groupedCardCode(readCardCode(value)) : value)
          }
        />
        <div>
          <Switch label={t('card.ownDevice')} isOn={isOwnDevice} onChange={setOwnDevice} />
          <p className="text-sm text-muted">{t(isOwnDevice ? 'card.stays' : 'card.ends')}</p>
        </div>
        <Submit busyText={t('loggingIn')}>{t('card.enter')}</Submit>
      </Form>
    </AuthCard>
  );
}
