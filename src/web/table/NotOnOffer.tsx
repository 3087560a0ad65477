import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';

/** A bookmark or an old link may lead to a game that this player can no longer start. */
export function NotOnOffer(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="grid min-h-[80svh] content-center justify-items-center gap-5 p-4 text-center">
      <h1 className="text-2xl">{t('notOnOffer')}</h1>
      <Link to="/games" className="btn btn-primary">
        {t('layout:nav.games')}
      </Link>
    </div>
  );
}
