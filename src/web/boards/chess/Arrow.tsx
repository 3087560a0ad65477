import type { ReactNode } from 'react';
import { toOf } from '../../../games/chess/fen';
import type { Seat } from '../../../games/game';
import type { Mark } from '../kit';
import { MarkBadge } from '../MarkBadge';
import { cornerOf } from './geometry';
import { Shape } from './Shape';

/** This must be drawn inside an SVG. Its badge tells a good move from a bad one without colour. */
export function Arrow({ move, isGood, viewer }: Mark<string> & { viewer: Seat }): ReactNode {
  const to = cornerOf(toOf(move), viewer);
  return (
    <g data-arrow={move}>
      <Shape shape={(isGood ? 'B' : 'R') + move} viewer={viewer} />
      <MarkBadge isGood={isGood} x={to.x + (isGood ? 82 : 18)} y={to.y + 18} size={0.64} />
    </g>
  );
}
