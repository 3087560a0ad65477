import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { useNavigate } from '../lib/page-visit';
import { useLocation } from '../lib/router';
import { BackArrow } from './Arrows';

export function GoBack(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === undefined;
  return (
    <button type="button" className="btn btn-primary" onClick={() => navigate(isFirstPage ? '/' : -1)}>
      <BackArrow />
      {t('goBack')}
    </button>
  );
}
