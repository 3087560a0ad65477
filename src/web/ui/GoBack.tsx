import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useNavigate } from '../lib/page-visit';
import { BackArrow } from './Arrows';

export function GoBack(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  return (
    <button
      type="button"
      className="btn btn-primary"
      onClick={() => void (isFirstPage ? navigate('/') : navigate(-1))}
    >
      <BackArrow />
      {t('goBack')}
    </button>
  );
}
