import { Medal, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUser } from '../../lib/session';
import { Avatar } from '../../ui/Avatar';

const PODIUM = [
  { name: 'gold', colour: 'bg-yellow', Icon: Trophy },
  { name: 'silver', colour: 'bg-silver', Icon: Medal },
  { name: 'bronze', colour: 'bg-bronze', Icon: Medal },
];

function Rank({ index }: { index: number }): ReactNode {
  const { t } = useTranslation('personality');
  const place = PODIUM[index];
  if (!place) return <span className="font-sans font-bold text-muted">{index + 1}</span>;
  return (
    <span
      role="img"
      aria-label={t(`leaderboard.${place.name}`)}
      className={`mx-auto grid size-9 place-items-center rounded-full text-night ${place.colour}`}
    >
      <place.Icon />
    </span>
  );
}

interface Props {
  /** The heading of the last column. */
  measure: string;
  rows: { userId: string; fullName: string; value: string }[];
}

export function RankTable({ measure, rows }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const me = useUser()?.id;
  return (
    <div className="card overflow-hidden">
      <table className="w-full table-fixed">
        <thead className="text-sm text-muted">
          <tr className="*:py-3">
            <th scope="col" className="w-16 sm:w-24">
              {t('leaderboard.rank')}
            </th>
            <th scope="col" className="text-start">
              {t('leaderboard.player')}
            </th>
            <th scope="col" className="w-20 pe-4 text-end sm:w-28 sm:pe-6">
              {measure}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ userId, fullName, value }, index) => (
            <tr
              key={userId}
              aria-current={userId === me || undefined}
              className={`h-15 border-t border-line ${userId === me ? 'bg-brand/10' : ''}`}
            >
              <td className="text-center">
                <Rank index={index} />
              </td>
              <td>
                <span className="flex items-center gap-3">
                  <Avatar name={fullName} className="size-9 text-sm max-sm:hidden" />
                  <bdi className="truncate font-bold">{fullName}</bdi>
                  {userId === me && (
                    <span className="shrink-0 rounded-full bg-brand px-2 text-xs leading-5 font-bold text-on-brand">
                      {t('leaderboard.you')}
                    </span>
                  )}
                </span>
              </td>
              <td className="pe-4 text-end font-sans text-lg font-bold sm:pe-6">{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
