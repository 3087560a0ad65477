import type { TFunction } from 'i18next';
import type { RoomState } from '../../../protocol/room';
import { isolate } from '../../../protocol/text';
import { playerName } from '../play/match-words';

type Ending = Pick<RoomState, 'names' | 'level' | 'gameType' | 'winnerColor' | 'reason'>;

/** How a match ended, for someone who did not play in it. */
export function describeEnding(t: TFunction, match: Ending): { title: string; text: string } {
  const { winnerColor, reason, gameType } = match;
  if (winnerColor) {
    const title = t('games:watch.won', { name: isolate(playerName(t, match, winnerColor)) });
    return { title, text: t(reason === 'line' ? `${gameType}:won` : `games:watch.by.${reason}`) };
  }
  if (reason === 'draw' || reason === 'agreement') {
    return {
      title: t('games:result.draw'),
      text: t(reason === 'draw' ? `${gameType}:drawn` : 'games:result.agreement_draw'),
    };
  }
  return { title: t(`games:result.${reason}.title`), text: t(`games:result.${reason}.text`) };
}
