import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Opponent } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import { useTranslation } from '../../lib/i18n';
import { useDelay } from '../../lib/timers';
import { opponentLine } from '../../opponents/opponent-text';

const SHOWN_FOR = 4 * SECOND;

/** The computer's character says hello from its card. A tap goes through it. On a low screen it would cover a name. */
export function Greeting({ opponent, roomId }: { opponent: Opponent; roomId: string }): ReactNode {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(true);
  useDelay(SHOWN_FOR, () => setShown(false));
  if (!isShown) return null;
  return (
    <p className="rise pointer-events-none in-[.match:has([data-typed])]:hidden absolute start-2 top-full z-10 mt-1 w-max max-w-[min(18rem,85vw)] rounded-2xl rounded-ss-sm bg-yellow px-3 py-1 text-sm font-bold text-night shadow-float wide:max-w-[calc(100%-1rem)] low:hidden">
      {opponentLine(t, opponent, 'hello', roomId)}
    </p>
  );
}
