import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { Link } from '../../lib/router';
import { AuthCard } from './AuthCard';

/** This takes the place of the sign-up form for a stranger, on a site that has shut strangers out. */
export function ByInvitation(): ReactNode {
  const { t } = useTranslation('registration');
  const { from } = useNavigationState();
  return (
    <AuthCard title={t('register')} lead={t('common:errors.INVITATION_NEEDED')}>
      <Link to="/login" {...withState({ from })} className="btn btn-primary">
        {t('login')}
      </Link>
    </AuthCard>
  );
}
