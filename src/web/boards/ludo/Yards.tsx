import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../../games/game';
import { ludo } from '../../../games/ludo/rules';
import type { LudoPosition } from '../../../games/ludo/rules';
import { Die } from '../Die';
import { yardOf } from './geometry';
import { sideOf } from './layout';
import { Placed } from './Placed';

/** The die lies in the yard of the player whose roll it is. A player who has finished has their place there instead. */
export function Yards({ position, viewer }: { position: LudoPosition; viewer: Seat }): ReactNode {
  const { tokens, finished, last } = position;
  const middleOf = (seat: Seat) => yardOf(sideOf(seat, tokens.length, viewer));
  return (
    <>
      {!ludo.outcome(position) && (
        <Placed at={middleOf(ludo.seatOnShow(position))}>
          <div className="size-[592%] rounded-[10%] border-[0.9cqw] border-white" />
        </Placed>
      )}
      {last && !finished.includes(last.seat) && (
        <Placed at={middleOf(last.seat)}>
          <div data-die={last.die} className="relative size-[235%] will-change-transform">
            <Die face={last.die} className={last.lost && 'opacity-75'} />
            {last.lost && (
              <Ban
                strokeWidth="3"
                className="absolute -top-1/4 start-3/10 size-2/5! rounded-full bg-night p-px text-white"
              />
            )}
          </div>
        </Placed>
      )}
      {finished.map((seat, index) => (
        <Placed key={seat} at={middleOf(seat)}>
          <span className="font-sans text-[14cqw] font-bold text-night">{index + 1}</span>
        </Placed>
      ))}
    </>
  );
}
