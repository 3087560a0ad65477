import { Suspense, lazy } from 'react';
import type { ReactNode } from 'react';
import { GAME_TYPES, catalog } from '../../../games/catalog';
import { findRoomCode } from '../../../protocol/codes';
import { call, isApiError } from '../../lib/api';
import { MissingFile, describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Navigate } from '../../lib/page-visit';
import { useCall } from '../../lib/query';
import { Link, useParams } from '../../lib/router';
import { useUser } from '../../lib/session';
import { useDelay } from '../../lib/timers';
import { Loading } from '../../ui/Loading';
import { NoSuchGame } from '../../table/NoSuchGame';
import { WithKit } from '../../table/WithKit';
import { NoReviewYet } from './NoReviewYet';
import { Replay } from './Replay';
import type { FinishedGame } from './subject';

/** The server holds each request until it has news, or for a moment, so the next can follow almost at once. */
const ASK_AGAIN = 20;

const LineReplay = lazy(() => import('./LineReplay').catch(() => Promise.reject(new MissingFile())));

function ReviewedReplay({ match }: { match: FinishedGame }): ReactNode {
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

  const progress = { share: (data?.progress?.done ?? 0) / match.moves.length, found: data?.found ?? [] };
  const isStopped = isApiError(error, 'scored_game_open') || (error && !isFetching);
  return (
    <Replay
      match={match}
      review={data?.moves && { moves: data.moves, summary: data.summary! }}
      progress={isStopped ? undefined : progress}
    >
      <NoReviewYet error={error} onRetry={refetch} onAccept={() => void reviewAnyway()} />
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

function MatchReplay({ roomId }: { roomId: string }): ReactNode {
  const { t } = useTranslation('games');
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

/** The address names a match by its code, or else a game, with a line of moves in its query. */
export default function ReplayPage(): ReactNode {
  const { code = '' } = useParams();
  const gameType = GAME_TYPES.find((type) => type === code && catalog[type].review === 'estimated');
  if (!gameType) return <MatchReplay roomId={findRoomCode(code)} />;
  return (
    <WithKit gameType={gameType}>
      <Suspense fallback={<Loading />}>
        <LineReplay gameType={gameType} />
      </Suspense>
    </WithKit>
  );
}
