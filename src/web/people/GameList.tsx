import { SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallReply } from '../../protocol/http';
import { isolate } from '../../protocol/text';
import { formatMoment } from '../lib/format';
import { useLanguage, useTranslation } from '../lib/i18n';
import { useEntryState } from '../lib/navigation';
import { useCall } from '../lib/query';
import { Link } from '../lib/router';
import { computerNote } from '../opponents/opponent-text';
import { changeText } from '../table/match-text';
import { BackArrow, ForwardArrow } from '../ui/Arrows';
import { ListLoading, LoadFailed } from '../ui/ListStates';
import { PlayerLink } from '../ui/PlayerLink';

const LOOKS: Record<string, string> = {
  win: 'bg-good/10 text-good',
  loss: 'bg-bad/10 text-bad',
  draw: 'bg-sunken text-muted',
};

function Game({ game }: { game: CallReply<'GET /users/games'>['games'][number] }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const { opponent, level, result, ratingChange } = game;
  const name = opponent ? opponent.fullName || t('common:deletedPlayer') : computerNote(t, level!);
  return (
    <li className="flex items-center gap-3 p-3">
      <span
        className={`grid min-h-11 w-14 shrink-0 place-content-center rounded-xl text-center text-sm leading-tight font-bold ${LOOKS[result]}`}
      >
        {t(`history.${result}`)}
        {ratingChange !== null && <span className="font-sans text-xs">{changeText(ratingChange)}</span>}
      </span>
      <span className="min-w-0 grow">
        <span className="flex font-bold">
          <PlayerLink userId={opponent?.fullName ? opponent.userId : null} name={name} />
        </span>
        <span className="block text-xs text-muted">
          {t(`common:gameNames.${game.gameType}`)} · {formatMoment(language, game.finishedAt)}
        </span>
      </span>
      <Link
        to={`/replay/${game.roomId}`}
        aria-label={`${t('games:replay.open')}: ${isolate(name)}`}
        title={t('games:replay.open')}
        className="btn btn-icon"
      >
        <SearchCheck />
      </Link>
    </li>
  );
}

/** Your own, or those of the player with this id, for an admin or for a teacher of their class. */
export function GameList({ id, classId }: { id?: string; classId?: string }): ReactNode {
  const { t } = useTranslation('personality');
  const [page, setPage] = useEntryState('page', 1);
  const ofPlayer = classId ? 'GET /groups/:id/pupils/:pupilId/games' : 'GET /admin/users/:id/games';
  const { data, isError, refetch } = useCall(id ? ofPlayer : 'GET /users/games', {
    query: { page },
    ...(id && { params: { id: classId ?? id, pupilId: id } }),
  });
  return (
    <div className="grid grid-cols-1 gap-3">
      {isError && <LoadFailed text={t('history.failed')} onRetry={refetch} />}
      {!data && !isError && <ListLoading />}
      {data?.games.length === 0 && (
        <p className="card p-6 text-center text-muted">{t(id ? 'player.noGamesAtAll' : 'history.empty')}</p>
      )}
      {data && data.games.length > 0 && (
        <ul className="card divide-y divide-line">
          {data.games.map((game) => (
            <Game key={game.roomId} game={game} />
          ))}
        </ul>
      )}
      {(page > 1 || data?.hasMore) && (
        <div className="flex justify-between gap-3">
          <button
            type="button"
            aria-disabled={page === 1}
            className="btn btn-small"
            onClick={() => setPage(Math.max(1, page - 1))}
          >
            <BackArrow />
            {t('history.newer')}
          </button>
          <button
            type="button"
            aria-disabled={!data?.hasMore}
            className="btn btn-small"
            onClick={() => data?.hasMore && setPage(page + 1)}
          >
            {t('history.older')}
            <ForwardArrow />
          </button>
        </div>
      )}
    </div>
  );
}
