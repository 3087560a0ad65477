import { useEffect, useState } from 'react';
import type { RoomState } from '../../../protocol/room';
import { useTranslation } from '../../lib/i18n';
import { matchPath, noteMatch } from '../../lib/my-matches';
import { useNavigate } from '../../lib/page-visit';
import { requestUntilAnswered } from '../../lib/requests';
import { confirmClosingInvite } from '../../table/confirm-closing-invite';
import { toast } from '../../ui/toasts';
import type { Rematch } from './rematch';

/** After a table's game, or one that others waited to join, the next game's players gather in a room of its own. */
export function useNextGame({ roomId, rematchId, nextUp, standIns }: RoomState): Rematch | null {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const [isQueued, setQueued] = useState(false);
  useEffect(() => {
    if (isQueued && rematchId) navigate(`/watch/${rematchId}`, { replace: true });
  }, [isQueued, rematchId, navigate]);

  async function ask(): Promise<void> {
    if (!(await confirmClosingInvite(t))) return;
    const answer = await requestUntilAnswered('rematch', { roomId });
    if (!answer.success) return toast(t(`refusals.${answer.error}`), 'bad');
    if (!answer.state) return setQueued(true);
    noteMatch(answer.state);
    navigate(matchPath(answer.state.roomId), { replace: true });
  }

  if (!standIns && !nextUp) return null;
  const news = isQueued ? 'queued' : rematchId ? 'nextIsOpen' : nextUp && 'winnerStays';
  return {
    label: t('table.playAgain'),
    news: news ? t(`table.${news}`) : null,
    isOffered: false,
    onClick: () => void ask(),
  };
}
