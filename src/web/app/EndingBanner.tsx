import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../protocol/text';
import { unseenEnding } from '../lib/live';
import { useNavigationState } from '../lib/navigation';
import { playSound } from '../lib/sound';
import { useStore } from '../lib/store';
import { resultOf } from '../table/played';
import { Banner } from './Banner';

/** How your online game ended while you were on another page. */
export function EndingBanner({ isAtBoard }: { isAtBoard: boolean }): ReactNode {
  const { t } = useTranslation('layout');
  const ending = useStore(unseenEnding);
  const { roomId } = useNavigationState();
  const isSeen = isAtBoard && roomId === ending?.roomId;
  useEffect(() => {
    if (isSeen) unseenEnding.set(null);
    else if (ending) playSound(resultOf(ending) ?? 'alert');
  }, [ending, isSeen]);

  if (!ending || isSeen) return null;
  return (
    <Banner room={ending} onHide={() => unseenEnding.set(null)}>
      <p role="alert" className="line-clamp-3 font-bold">
        {t(`room.ended.${resultOf(ending) ?? 'none'}`, {
          name: isolate(ending.names[ending.opponentColor] || t('common:deletedPlayer')),
          game: t(`common:gameNames.${ending.gameType}`),
        })}
      </p>
    </Banner>
  );
}
