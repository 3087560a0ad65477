import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { withState } from '../lib/navigation';
import { useSettings } from '../lib/site';
import { GuestForm } from './GuestForm';
import { TermsNote } from './TermsNote';

/** A visitor who came by a link can become a guest on this page, or log in and come back to it. */
export function SignInHere({ action, onGuest }: { action: string; onGuest?: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const { allowsGuests } = useSettings();
  const { pathname, search } = useLocation();
  return (
    <>
      {allowsGuests && <GuestForm action={action} onBegin={onGuest} />}
      <Link
        to="/login"
        {...withState({ from: pathname + search })}
        className={allowsGuests ? 'link -my-2 justify-center' : 'btn btn-primary'}
      >
        {t(allowsGuests ? 'invite.login' : 'logInFirst')}
      </Link>
      {allowsGuests && <TermsNote lead={t('common:guest.agreement')} />}
    </>
  );
}
