import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Opponent } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import { useTranslation } from '../../lib/i18n';
import { useDelay } from '../../lib/timers';
import { opponentLine } from '../../opponents/opponent-text';

const SHOWN_FOR = 4 * SECOND;

/** The computer's character says hello above its card, clear of the board. A low screen has no room for it there. */
export function Greeting({ opponent, roomId }: { opponent: Opponent; roomId: string }): ReactNode {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(true);
  useDelay(SHOWN_FOR, () => setShown(false));
  if (!isShown) return null;
  return (
    <p className="rise pointer-events-none absolute start-0 bottom-full z-30 -mb-1.5 w-max max-w-[min(20rem,90vw)] rounded-2xl rounded-es-sm bg-yellow px-3 py-0.5 text-sm leading-5 font-bold text-night wide:max-w-full low:hidden">
      {opponentLine(t, opponent, 'hello', roomId)}
    </p>
  );
}
