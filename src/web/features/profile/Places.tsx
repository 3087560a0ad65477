import type { ReactNode } from 'react';
import type { TournamentPlace } from '../../../protocol/http';
import { formatDate } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { Section } from '../../ui/Section';

const METALS = ['bg-yellow text-night', 'bg-silver text-night', 'bg-bronze text-night'];

/** Lists where a player finished in their latest tournaments. */
export function Places({ places }: { places: TournamentPlace[] }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  if (places.length === 0) return null;
  return (
    <Section title={t('layout:nav.tournaments')}>
      <ul className="card divide-y divide-line px-4">
        {places.map(({ id, name, gameType, rank, playerCount, finishedAt }, at) => {
          const title = <bdi className="truncate">{name || t('places.private')}</bdi>;
          return (
            <li key={at} className="relative flex items-center gap-3 py-3">
              <span
                aria-hidden
                className={`grid size-10 shrink-0 place-items-center rounded-full font-sans font-bold ${METALS[rank - 1] ?? 'bg-sunken'}`}
              >
                {rank}
              </span>
              <div className="min-w-0">
                {id ? (
                  <Link
                    to={`/tournaments/${id}`}
                    className="-my-2.5 flex min-h-11 items-center font-bold after:absolute after:inset-0 hover:underline"
                  >
                    {title}
                  </Link>
                ) : (
                  <p className="flex font-bold">{title}</p>
                )}
                <p className="text-sm text-muted">
                  {[
                    t('places.rank', { rank, players: playerCount }),
                    t(`common:gameNames.${gameType}`),
                    formatDate(language, finishedAt),
                  ].join(' · ')}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
