import { Medal, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Person } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import { Avatar } from '../../ui/Avatar';
import { PlayerLink } from '../../ui/PlayerLink';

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

type Row = Person & { value: string; note?: string };

/** The podium only repeats the table's first rows, so screen readers and the keyboard skip it. */
export function Podium({ rows }: { rows: Row[] }): ReactNode {
  const steps = ['h-20', 'h-14', 'h-10'];
  return (
    <div aria-hidden data-podium className="grid grid-cols-3 items-end gap-2 px-2 pt-2">
      {[1, 0, 2].map((place) => {
        const row = rows[place];
        return (
          <div key={place} className="grid min-w-0 grid-cols-1 justify-items-center gap-1">
            {row && <Avatar avatar={row.avatar} className={place === 0 ? 'size-16' : 'size-12'} />}
            {row && (
              <PlayerLink
                userId={row.userId}
                name={row.fullName}
                tabIndex={-1}
                className="max-w-full text-sm font-bold"
              />
            )}
            <span
              className={`grid w-full place-items-center rounded-t-2xl font-sans text-2xl font-bold ${steps[place]} ${row ? `text-night ${PODIUM[place]!.colour}` : 'bg-sunken text-muted'}`}
            >
              {place + 1}
            </span>
          </div>
        );
      })}
    </div>
  );
}

interface Props {
  /** This is the heading of the last column. */
  measure: string;
  rows: Row[];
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
            <th scope="col" className="w-22 pe-4 text-end sm:w-28 sm:pe-6">
              {measure}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ userId, fullName, avatar, value, note }, index) => (
            <tr
              key={userId}
              aria-current={userId === me || undefined}
              className={`h-15 border-t border-line ${userId === me ? 'bg-brand/10' : ''}`}
            >
              <td className="text-center">
                <Rank index={index} />
              </td>
              <td>
                <span className="flex items-center gap-2 sm:gap-3">
                  <Avatar avatar={avatar} className="size-9 max-[22.4rem]:hidden" />
                  <PlayerLink userId={userId} name={fullName} className="font-bold" />
                  {userId === me && (
                    <span className="shrink-0 rounded-full bg-brand px-2 text-xs leading-5 font-bold text-on-brand">
                      {t('leaderboard.you')}
                    </span>
                  )}
                </span>
              </td>
              <td className="pe-4 text-end sm:pe-6">
                <span className="font-sans text-lg font-bold">{value}</span>
                {note && <span className="block text-xs text-muted">{note}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
