import type { ReactNode } from 'react';
import { reversed } from '../../../games/chances';
import type { Seat } from '../../../games/game';
import type { ReviewedMove } from '../../../protocol/http';
import type { Evaluation } from '../../../games/bot';

/** The first seat's, at the start and after each move. */
export const evaluationsOf = (review: readonly ReviewedMove[], movers: readonly Seat[]): Evaluation[] =>
  review.flatMap(({ ply, estimate }) =>
    (ply === 0 ? [estimate!.before, estimate!.after] : [estimate!.after]).map((standing) =>
      movers[ply] === 0 ? standing : reversed(standing),
    ),
  );

/** The light part is the first seat's chances, which run from -1 to 1. The summary has it in words. */
export function EstimateChart({
  chances,
  blunders,
}: {
  chances: readonly number[];
  blunders: readonly number[];
}): ReactNode {
  const last = chances.length - 1;
  const pointAt = (at: number): string => `${at} ${(-chances[at]!).toFixed(3)}`;
  return (
    <svg
      aria-hidden
      data-chart
      viewBox={`0 -1.1 ${last} 2.2`}
      preserveAspectRatio="none"
      className="absolute start-2 top-0 h-full w-[calc(100%-1rem)] rounded-lg border border-field bg-[#2c303d] *:[vector-effect:non-scaling-stroke]"
    >
      <path d={`M0 2L${chances.map((_, at) => pointAt(at)).join(' ')}V2z`} className="fill-ivory" />
      <path d={`M0 0H${last}`} strokeDasharray="3" className="stroke-field" />
      <path
        d={blunders.map((at) => `M${pointAt(at)}h.001`).join('')}
        strokeWidth="7"
        strokeLinecap="round"
        className="stroke-red-deep"
      />
    </svg>
  );
}
