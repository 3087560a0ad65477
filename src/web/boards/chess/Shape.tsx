import type { ReactNode } from 'react';
import { fromOf, toOf } from '../../../games/chess/fen';
import type { Seat } from '../../../games/game';
import { cornerOf } from './geometry';

const COLOURS: Record<string, string> = { G: '#15781b', R: '#b3261e', Y: '#e68f00', B: '#1f3fa8' };

/** Draws a colour's letter and two squares, such as `Ge2e4`, as an arrow. With one square, it draws a ring. */
export function Shape({ shape, viewer }: { shape: string; viewer: Seat }): ReactNode {
  const from = cornerOf(fromOf(shape.slice(1)), viewer);
  const to = shape.length > 3 ? cornerOf(toOf(shape.slice(1)), viewer) : from;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <path
      data-shape={shape}
      d={
        length > 0
          ? `M24-9H${length - 46}v-17l40 26-40 26v-17H24z`
          : 'M0-49a49 49 0 1 0 1 0zm0 10a39 39 0 1 1-1 0z'
      }
      transform={`translate(${from.x + 50} ${from.y + 50}) rotate(${angle})`}
      strokeWidth="2"
      strokeLinejoin="round"
      opacity="0.85"
      fill={COLOURS[shape[0]!]}
      className="stroke-white"
    />
  );
}
