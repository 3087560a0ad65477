import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { useEntry } from '../lib/entry';
import { withState } from '../lib/navigation';
import { GuestForm } from './GuestForm';
import { TermsNote } from './TermsNote';

/** A visitor who came by a link can become a guest on this page, or log in and come back to it. */
export function SignInHere({ action, onGuest }: { action: string; onGuest?: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const { mayJoin, mayBeGuest } = useEntry();
  const { pathname, search } = useLocation();
  return (
    <>
      {!mayJoin && <p>{t('common:errors.INVITATION_NEEDED')}</p>}
      {mayBeGuest && <GuestForm action={action} onBegin={onGuest} />}
      <Link
        to="/login"
        {...withState({ from: pathname + search })}
        className={mayBeGuest ? 'link -my-2 justify-center' : 'btn btn-primary'}
      >
        {t(mayBeGuest ? 'invite.login' : 'logInFirst')}
      </Link>
      {mayBeGuest && <TermsNote lead={t('common:guest.agreement')} />}
    </>
  );
}
