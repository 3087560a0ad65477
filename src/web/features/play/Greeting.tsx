import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Opponent } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import { useTranslation } from '../../lib/i18n';
import { useDelay } from '../../lib/timers';
import { opponentLine } from '../../opponents/opponent-text';

const SHOWN_FOR = 4 * SECOND;

/** The computer's character says hello from its card, clear of the board. A tap goes through it. A low screen has no room for it. */
export function Greeting({ opponent, roomId }: { opponent: Opponent; roomId: string }): ReactNode {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(true);
  useDelay(SHOWN_FOR, () => setShown(false));
  if (!isShown) return null;
  return (
    <p className="rise pointer-events-none absolute z-10 flex items-center rounded-2xl bg-yellow font-bold text-night upright:start-11 upright:-end-0.5 upright:-top-0.5 upright:min-h-[calc(100%+0.25rem)] upright:rounded-es-sm upright:px-1.5 upright:py-1 upright:text-xs upright:leading-tight wide:start-2 wide:top-full wide:mt-1 wide:max-w-[calc(100%-1rem)] wide:rounded-ss-sm wide:px-3 wide:py-1 wide:text-sm wide:shadow-float wide:roomy:top-auto wide:roomy:bottom-full wide:roomy:mb-1.5 wide:roomy:rounded-ss-2xl wide:roomy:rounded-es-sm low:hidden">
      {opponentLine(t, opponent, 'hello', roomId)}
    </p>
  );
}
