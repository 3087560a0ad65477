import type { ReactNode } from 'react';
import { useEntry } from '../lib/entry';
import { useTranslation } from '../lib/i18n';
import { withState } from '../lib/navigation';
import { Link, useLocation } from '../lib/router';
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
