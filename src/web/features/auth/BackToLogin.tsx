import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { Link } from '../../lib/router';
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
