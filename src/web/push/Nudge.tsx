import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameContextOf } from '../../games/options';
import { SECOND } from '../../protocol/constants';
import type { RoomState } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';
import { matchPath } from '../lib/my-matches';
import { useCall } from '../lib/query';
import { useOrigin } from '../lib/site';
import { copyOrShow } from '../ui/copy-or-show';
import { toast } from '../ui/toasts';

/** Lets a player send the board's link to a friend whom no push will tell of their turn. */
export function Nudge({ state: { roomId, gameType, options } }: { state: RoomState }): ReactNode {
  const { t } = useTranslation('personality');
  const url = useOrigin() + matchPath(roomId);
  const { data } = useCall('GET /games/:roomId/nudge', { params: { roomId } });
  if (!data?.isNeeded) return null;

  async function send(): Promise<void> {
    const game = t(`common:gameNames.${gameType}`, nameContextOf(options));
    const text = t('push.nudgeText', { game });
    // The sheet rejects when it is closed, which needs no answer.
    if (navigator.share) await navigator.share({ text, url }).catch(() => undefined);
    else if (await copyOrShow(t, `${text} ${url}`)) toast(t('common:share.pasteIt'), 'good', 4 * SECOND);
  }

  return (
    <button type="button" className="btn btn-small text-sm" onClick={() => void send()}>
      <Hand />
      {t('push.nudge')}
    </button>
  );
}
