import type { ReactNode } from 'react';
import type { GameType } from '../../../../games/catalog';
import { call } from '../../../lib/api';
import { useTranslation } from '../../../lib/i18n';
import { matchPath } from '../../../lib/my-matches';
import { useNavigationState, withState } from '../../../lib/navigation';
import { Navigate, useNavigate } from '../../../lib/page-visit';
import { isCutOff, request } from '../../../lib/requests';
import { useWhenConnected } from '../../../lib/socket';
import { storedRoomId } from '../../../match/room-keys';
import { AwaitingBoard } from '../../../table/AwaitingBoard';

/** Finds a game that ended with its player away, and that they have not yet heard about. */
async function missedRoomId(gameType: GameType): Promise<string | undefined> {
  const news = await call('GET /notifications').catch(() => []);
  return news.find(
    ({ type, isRead, params }) => type === 'endedWhileAway' && !isRead && params.gameType === gameType,
  )?.params.roomId;
}

/** `/game/{type}/online` leads to the room that it is given, or else to the user's own. It never queues them unasked. */
export default function OnlineEntryPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { roomId } = useNavigationState();
  useWhenConnected(async () => {
    if (roomId) return;
    const answer = await request('check-room-status', { roomId: null });
    if (isCutOff(answer)) return;
    const found = (answer.success && answer.roomId) || storedRoomId() || (await missedRoomId(gameType));
    if (found) navigate(matchPath(found), { replace: true, ...withState({ gameType }) });
    else navigate(`/games/${gameType}`, { replace: true });
  });
  if (roomId) return <Navigate to={matchPath(roomId)} replace {...withState({ gameType })} />;
  return <AwaitingBoard gameType={gameType} text={t('onlineGame.checking_room')} />;
}
