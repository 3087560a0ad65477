import type { ReactNode } from 'react';
import type { Group } from '../../../protocol/http';
import { formatNumber } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import { Avatar } from '../../ui/Avatar';
import { PlayerLink } from '../../ui/PlayerLink';
import { useShortList } from './use-short-list';

const MEDALS = ['bg-yellow', 'bg-silver', 'bg-bronze'];
const FIRST_ROWS = 10;

type Row = Group['standings'][number] & { note?: string };

/** Rows come best first. Members who are level share a rank. */
export function ScoreTable({ label, rows, group }: { label: string; rows: Row[]; group: Group }): ReactNode {
  const { t } = useTranslation('groups');
  const language = useLanguage();
  const ownId = useUser()?.id;
  const [shown, more] = useShortList(rows, FIRST_ROWS, ({ userId }) => userId === ownId);
  const avatars = new Map(group.members.map(({ userId, avatar }) => [userId, avatar]));
  return (
    <div className="card overflow-hidden">
      <table aria-label={label} className="w-full table-fixed">
        <thead className="text-sm text-muted">
          <tr>
            <th scope="col" className="w-16 py-2 font-normal">
              {t('personality:leaderboard.rank')}
            </th>
            <th scope="col" className="text-start font-normal">
              {t('personality:leaderboard.player')}
            </th>
            <th scope="col" className="w-20 pe-4 text-end font-normal">
              {t('points.column')}
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ userId, name, score, note }) => {
            const above = rows.findIndex((row) => row.score === score);
            const medal = MEDALS[above];
            return (
              <tr key={userId} className={`border-t border-line ${userId === ownId ? 'bg-brand/10' : ''}`}>
                <td>
                  <span
                    className={`mx-auto grid size-8 place-items-center rounded-full font-sans font-bold ${medal ? `text-night ${medal}` : 'text-muted'}`}
                  >
                    {above + 1}
                  </span>
                </td>
                <td className="py-2">
                  <div className="flex items-center gap-2">
                    <Avatar avatar={avatars.get(userId)} className="size-9 shrink-0" />
                    <div className="grid min-w-0 grid-cols-1 justify-items-start">
                      <PlayerLink userId={userId} name={name} className="max-w-full font-bold" />
                      {note && <span className="text-sm text-muted">{note}</span>}
                    </div>
                  </div>
                </td>
                <td className="pe-4 text-end font-sans text-lg font-bold">{formatNumber(language, score)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </div>
  );
}
