import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';

/** A warning must not wait behind the bell's dot. It stays until it has been read. */
export function StaffBanner(): ReactNode {
  const { t } = useTranslation('layout');
  return (
    <div className="rise flex flex-wrap items-center justify-end gap-3 rounded-2xl bg-board p-3 ps-4 text-white shadow-float">
      <p role="alert" className="min-w-0 grow basis-24 text-sm font-bold">
        {t('fromStaff.text')}
      </p>
      <Link to="/notifications" className="btn btn-gold btn-small text-sm">
        {t('fromStaff.read')}
      </Link>
    </div>
  );
}
