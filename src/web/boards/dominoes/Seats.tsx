import type { ReactNode } from 'react';
import { facts } from '../../../games/dominoes/facts';
import type { DominoView, Miss } from '../../../games/dominoes/position';
import type { Seat } from '../../../games/game';
import { useTranslation } from '../../lib/i18n';
import { Disc } from '../../ui/Disc';

/** Says whether a seat has had to draw or pass since it last played a tile, or is about to. */
function missOf({ log, player, due }: DominoView, seat: Seat): Miss | undefined {
  if (seat === player) return due === 'tile' ? 'draw' : due === 'draw' || due === 'pass' ? due : undefined;
  const last = log.findLast((event) => event.seat === seat);
  return last && 'miss' in last ? last.miss : undefined;
}

/** Shows how many tiles each of these seats holds, across the top of the table. */
export function Seats({
  view,
  seats,
  partner,
}: {
  view: DominoView;
  seats: readonly Seat[];
  partner?: Seat;
}): ReactNode {
  const { t } = useTranslation('dominoesBoard');
  return (
    <div aria-hidden className="flex justify-center gap-1 px-1.5 pt-1.5">
      {seats.map((seat) => {
        const { tiles } = view.players[seat]!;
        const miss = missOf(view, seat);
        return (
          <div
            key={seat}
            className={`relative flex h-7 max-w-44 min-w-0 flex-1 items-center gap-1 rounded-lg bg-board-edge px-1 ${seat === view.player ? 'ring-2 ring-yellow' : ''}`}
          >
            <Disc color={facts.colors[seat]!} className="size-4.5 shrink-0" />
            {miss ? (
              <b className="me-auto truncate rounded-full bg-yellow px-1.5 text-xs leading-5 text-night">
                {t(`misses.${miss}`)}
              </b>
            ) : (
              <span className="flex min-w-0 grow gap-px">
                {tiles.map((_, index) => (
                  <span key={index} className="h-4 w-2 rounded-xs bg-ivory" />
                ))}
              </span>
            )}
            <b className={`font-sans text-sm ${tiles.length === 1 ? 'text-yellow' : ''}`}>{tiles.length}</b>
            {seat === partner && (
              <b className="absolute inset-x-0 top-6.5 mx-auto w-fit rounded-b-lg bg-board-edge px-2 text-xs leading-4.5">
                {t('partner')}
              </b>
            )}
          </div>
        );
      })}
    </div>
  );
}
