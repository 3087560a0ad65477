import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { colorOf } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { KitPiece } from '../../boards/KitArt';
import { stretchesOf } from './review';

/**
 * The first player is winning above the line, and the second below it. The list of moves says the same for
 * screen readers.
 */
export function LeadChart({
  gameType,
  leaders,
}: {
  gameType: GameType;
  leaders: readonly (Seat | null)[];
}): ReactNode {
  const last = leaders.length - 1;
  const share = (ply: number): number => (100 * Math.min(last, Math.max(0, ply))) / last;
  return (
    <div aria-hidden data-chart className="absolute inset-x-2 inset-y-0 overflow-hidden rounded-lg bg-sunken">
      {stretchesOf(leaders).map(
        ({ leader, from, to }) =>
          leader !== null && (
            <div
              key={from}
              className={`@container absolute grid h-1/2 place-items-center ${leader === 0 ? 'top-0 bg-red' : 'bottom-0 bg-yellow'}`}
              style={{
                insetInlineStart: `${share(from - 0.5)}%`,
                width: `${share(to + 0.5) - share(from - 0.5)}%`,
              }}
            >
              <KitPiece
                gameType={gameType}
                color={colorOf(catalog[gameType], leader)}
                className="hidden size-5 @min-[1.5rem]:block"
              />
            </div>
          ),
      )}
    </div>
  );
}
