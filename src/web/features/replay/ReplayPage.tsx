import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { catalog } from '../../../games/catalog';
import { findRoomCode } from '../../../protocol/codes';
import { call, isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { withState } from '../../lib/navigation';
import { Navigate } from '../../lib/page-visit';
import { useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import { useDelay } from '../../lib/timers';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { ProgressBar } from '../../ui/ProgressBar';
import { NoSuchGame } from '../../table/NoSuchGame';
import { WithKit } from '../../table/WithKit';
import { Replay } from './Replay';
import type { FinishedGame } from './Replay';

const ASK_AGAIN = 250;

function ReviewedReplay({ match }: { match: FinishedGame }): ReactNode {
  const { t } = useTranslation('review');
  const { data, error, isFetching, refetch } = useCall('GET /games/:roomId/review', {
    params: { roomId: match.roomId },
    query: { unlessScoring: 'true' },
  });
  useDelay(data?.progress && !isFetching && !error ? ASK_AGAIN : null, () => void refetch());

  async function reviewAnyway(): Promise<void> {
    await call('GET /games/:roomId/review', { params: { roomId: match.roomId }, query: {} }).catch(
      () => null,
    );
    await refetch();
  }

  return (
    <Replay match={match} review={data?.moves && { moves: data.moves, summary: data.summary! }}>
      {isApiError(error, 'scored_game_open') ? (
        <>
          <p className="text-sm text-muted">{t('games:help.text')}</p>
          <button type="button" className="btn btn-small text-sm" onClick={() => void reviewAnyway()}>
            {t('games:help.confirm')}
          </button>
        </>
      ) : error && !isFetching ? (
        <LoadFailed text={describeFailure(t, error, t('failed')).join(' ')} onRetry={refetch} />
      ) : (
        <div className="grid gap-2 text-sm text-muted">
          {t('working')}
          <ProgressBar label={t('working')} done={data?.progress?.done ?? 0} total={match.moves.length} />
        </div>
      )}
    </Replay>
  );
}

function VisitorsReplay({ match }: { match: FinishedGame }): ReactNode {
  const { t } = useTranslation('games');
  return (
    <Replay match={match}>
      <p className="text-sm text-muted">{t('replay.visitor')}</p>
      <Link to="/login" {...withState({ from: `/games/${match.gameType}` })} className="btn btn-primary">
        {t('invite.play')}
      </Link>
      {catalog[match.gameType].review && (
        <Link
          to="/login"
          {...withState({ from: `/replay/${match.roomId}` })}
          className="link justify-center text-sm"
        >
          {t('replay.review')}
        </Link>
      )}
    </Replay>
  );
}

export default function ReplayPage(): ReactNode {
  const { t } = useTranslation('games');
  const roomId = findRoomCode(useParams().code ?? '');
  const { data: match, error, isFetching } = useCall('GET /games/:roomId', { params: { roomId } });
  const user = useUser();
  if (match) {
    const hasReview = catalog[match.gameType].review && match.moves.length > 0;
    const Page = !user ? VisitorsReplay : hasReview ? ReviewedReplay : Replay;
    return (
      <WithKit gameType={match.gameType}>
        <Page key={roomId} match={match} />
      </WithKit>
    );
  }
  if (!error || isFetching) return <Loading />;
  if (isApiError(error, 'GAME_IN_PROGRESS')) return <Navigate to={`/watch/${roomId}`} replace />;
  return <NoSuchGame text={describeFailure(t, error, t('refusals.room_not_found')).join(' ')} />;
}
