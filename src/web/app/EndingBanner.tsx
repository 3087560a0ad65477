import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../protocol/room';
import { useTranslation } from '../lib/i18n';
import { unseenEnding } from '../lib/my-matches';
import { playSound } from '../lib/sound';
import { opponentNames } from '../table/match-text';
import { resultOf } from '../table/played';
import { Banner } from './Banner';

const forget = (): void => unseenEnding.set(undefined);

/** Tells how an online game ended while you were on another page. */
export function EndingBanner({ ending, isSeen }: { ending: RoomState; isSeen: boolean }): ReactNode {
  const { t } = useTranslation('layout');
  useEffect(() => {
    if (isSeen) forget();
    else playSound(resultOf(ending) ?? 'alert');
  }, [ending, isSeen]);

  if (isSeen) return null;
  return (
    <Banner room={ending} onHide={forget}>
      <p role="alert" className="line-clamp-3 font-bold">
        {t(`room.ended.${resultOf(ending) ?? 'none'}`, {
          name: opponentNames(t, ending),
          game: t(`common:gameNames.${ending.gameType}`),
        })}
      </p>
    </Banner>
  );
}
