import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useNavigationState, withState } from '../../lib/navigation';
import { useUser } from '../../lib/session';
import { BackArrow } from '../../ui/Arrows';

export function BackToLogin(): ReactNode {
  const { t } = useTranslation('registration');
  const { from, email } = useNavigationState();
  const asGuest = useUser()?.isGuest || undefined;
  return (
    <Link to="/login" {...withState({ from, email, asGuest })} className="link">
      <BackArrow />
      {t('backToLogin')}
    </Link>
  );
}
