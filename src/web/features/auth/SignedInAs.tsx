import type { ReactNode } from 'react';
import { isolate } from '../../../protocol/text';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import type { StoredUser } from '../../lib/session';
import { confirmAndLogOut } from '../../ui/confirm-log-out';
import { Notice } from '../../ui/Notice';

/** This replaces the usual link to the login page, which would send a signed-in visitor home. */
export function SignedInAs({ user }: { user: StoredUser }): ReactNode {
  const { t } = useTranslation('registration');
  return (
    <>
      <Notice tone="info">{t('signedIn.as', { email: isolate(user.email || user.name) })}</Notice>
      <button type="button" className="btn btn-primary" onClick={() => void confirmAndLogOut(t)}>
        {t('signedIn.logOut')}
      </button>
      <Link to="/" className="btn">
        {t('signedIn.stay')}
      </Link>
    </>
  );
}
