import type { ReactNode } from 'react';
import { fromOf, toOf } from '../../../games/chess/fen';
import type { Seat } from '../../../games/game';
import type { Mark } from '../kit';
import { MarkBadge } from '../MarkBadge';
import { cornerOf } from './geometry';

/** This must be drawn inside an SVG. Its badge tells a good move from a bad one without colour. */
export function Arrow({ move, isGood, viewer }: Mark<string> & { viewer: Seat }): ReactNode {
  const [from, to] = [cornerOf(fromOf(move), viewer), cornerOf(toOf(move), viewer)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g data-arrow={move}>
      <path
        d={`M24-9H${length - 46}v-17l40 26-40 26v-17H24z`}
        transform={`translate(${from.x + 50} ${from.y + 50}) rotate(${angle})`}
        strokeWidth="2"
        strokeLinejoin="round"
        opacity="0.85"
        className={`stroke-white ${isGood ? 'fill-[#1f3fa8]' : 'fill-red-deep'}`}
      />
      <MarkBadge isGood={isGood} x={to.x + (isGood ? 82 : 18)} y={to.y + 18} size={0.64} />
    </g>
  );
}
