import type { ReactNode } from 'react';
import { facts } from '../../../games/dominoes/facts';
import type { DominoView } from '../../../games/dominoes/position';
import { useTranslation } from '../../lib/i18n';
import { Disc } from '../../ui/Disc';

const LISTED = 4;

/** Lists the latest moves of the hand, since the line does not show who played what. */
export function LastRound({ position: { log } }: { position: DominoView }): ReactNode {
  const { t } = useTranslation('dominoesBoard');
  return (
    <ol aria-label={t('games:moves')} className="hidden h-6 grid-cols-4 gap-1 wide:roomy:grid">
      {log.slice(-LISTED).map((event, at) => (
        <li
          key={at}
          className="flex items-center justify-center gap-1 rounded-md bg-sunken text-sm font-bold"
        >
          <Disc color={facts.colors[event.seat]!} className="size-3 shrink-0" />
          <span className="sr-only">{t(`cells.${facts.colors[event.seat]}`)}</span>
          {'tile' in event ? event.tile.join('·') : t(`misses.${event.miss}`)}
        </li>
      ))}
    </ol>
  );
}
