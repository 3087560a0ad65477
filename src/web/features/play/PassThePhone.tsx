import { Eye } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { colorOf } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { KitPiece } from '../../boards/KitArt';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { isUsingKeyboard } from '../../lib/input';
import { SteadyButton } from '../../ui/SteadyButton';

interface Props {
  gameType: GameType;
  seat: Seat;
  onReady?: () => void;
}

/** This lies where a hand would be, until the player whose turn it is has the device. The table stays in view. */
export function PassThePhone({ gameType, seat, onReady }: Props): ReactNode {
  const { t } = useTranslation('games');
  const button = useRef<HTMLButtonElement>(null);
  const title = t('local.passTo', { number: seat + 1 });
  useEffect(() => {
    // The move that ended the last turn is announced first.
    queueMicrotask(() => announce(title));
    if (isUsingKeyboard()) button.current?.focus({ preventScroll: true });
  }, [title]);

  return (
    <div className="card absolute inset-x-0 bottom-0 grid min-h-[26%] content-center justify-items-center gap-1 rounded-2xl p-1.5">
      <p className="flex items-center gap-2 text-sm leading-5 font-bold roomy:text-lg">
        <KitPiece gameType={gameType} color={colorOf(catalog[gameType], seat)} className="size-5" />
        {title}
      </p>
      <SteadyButton ref={button} meaning={title} className="btn btn-small btn-primary" onClick={onReady}>
        <Eye />
        {t('local.showHand')}
      </SteadyButton>
    </div>
  );
}
