import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Link } from '../../lib/router';

/** Pupils are kept off the site's leaderboard, so their teacher is told where their points are. */
export function OwnClasses(): ReactNode {
  const { t } = useTranslation('personality');
  const { data: classes } = useCall('GET /classes');
  if (!classes?.length) return null;
  return (
    <div className="card mb-8 flex flex-wrap items-center gap-x-4 px-4 py-2">
      <p className="py-2">{t('leaderboard.ownClasses')}</p>
      {classes.map(({ id, name }) => (
        <Link key={id} to={`/groups/${id}`} className="link min-w-0">
          <bdi className="wrap-anywhere">{name}</bdi>
        </Link>
      ))}
    </div>
  );
}
