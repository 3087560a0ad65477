import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';

export function TermsNote({ lead }: { lead: string }): ReactNode {
  const { t } = useTranslation('layout');
  return (
    <p className="text-center text-sm text-muted">
      {lead}{' '}
      <Link to="/terms-of-use" target="_blank" className="text-brand underline">
        {t('pages.terms.title')}
      </Link>
      {' · '}
      <Link to="/privacy-policy" target="_blank" className="text-brand underline">
        {t('pages.privacy.title')}
      </Link>
    </p>
  );
}
