import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useNavigationState, withState } from '../../lib/navigation';
import { BackArrow } from '../../ui/Arrows';

export function BackToLogin(): ReactNode {
  const { t } = useTranslation('registration');
  const { from, email } = useNavigationState();
  return (
    <Link to="/login" {...withState({ from, email })} className="link">
      <BackArrow />
      {t('backToLogin')}
    </Link>
  );
}
