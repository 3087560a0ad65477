import type { ReactNode } from 'react';
import type { TournamentSummary } from '../../protocol/http';
import { GamePicture } from '../boards/GamePicture';
import { formatDate, formatMoment } from '../lib/format';
import { useLanguage, useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { describe, titleOf } from './tournament-text';

export function TournamentList({ list }: { list: TournamentSummary[] }): ReactNode {
  const { t } = useTranslation('tournaments');
  const language = useLanguage();
  return (
    <ul className="grid grid-cols-1 gap-3">
      {list.map((tournament) => {
        const { id, gameType, status, startsAt, finishedAt } = tournament;
        return (
          <li key={id}>
            <Link to={`/tournaments/${id}`} className="choice py-3">
              <GamePicture gameType={gameType} className="aspect-square w-14 shrink-0" />
              <span className="grid min-w-0 grow grid-cols-1 justify-items-start">
                <bdi className="max-w-full truncate font-bold">{titleOf(t, tournament)}</bdi>
                <span className="text-sm text-muted">{describe(t, tournament)}</span>
                <span className={`text-sm font-bold ${status === 'running' ? 'text-good' : 'text-muted'}`}>
                  {status === 'waiting' && startsAt
                    ? formatMoment(language, startsAt)
                    : t(`status.${status}`)}
                  {finishedAt && ` · ${formatDate(language, finishedAt)}`}
                </span>
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
