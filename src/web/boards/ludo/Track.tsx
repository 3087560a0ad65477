import type { ReactNode } from 'react';
import { facts } from '../../../games/ludo/facts';
import { LAST_SHARED, QUARTER, STAR, START, cornerOf } from '../../../games/ludo/track';
import { starPoints } from '../../ui/shapes';
import { pointOf } from './geometry';
import { PAINT } from './paint';

const squares = (first: number, count: number): string =>
  Array.from({ length: count }, (_, step) => `M${pointOf(0, first + step).join()}m-.3-.3h.6v.6h-.6z`).join(
    '',
  );

const PLAIN = squares(START + 1, QUARTER - 1);
const PAINTED = squares(START, 1) + squares(LAST_SHARED + 1, 5);
const STAR_POINTS = starPoints(10);
/** A corner at which nobody sits has this colour. */
const VACANT = '#8d96b3';

interface Props {
  seats: number;
  /** This corner is drawn at the bottom left. */
  nearest?: number;
  className?: string;
  children?: ReactNode;
}

/** Draws the empty board as one quarter, turned four ways. */
export function Track({ seats, nearest = 0, className, children }: Props): ReactNode {
  return (
    <svg viewBox="-7.7 -7.7 15.4 15.4" aria-hidden strokeLinejoin="round" className={className}>
      <rect x="-7.7" y="-7.7" width="15.4" height="15.4" rx=".8" className="fill-board" />
      {[0, 1, 2, 3].map((side) => {
        const color = facts.colors.find(
          (_, seat) => seat < seats && cornerOf(seat, seats) === (side + nearest) % 4,
        );
        const paint = color ? PAINT[color] : VACANT;
        return (
          <g key={side} transform={`rotate(${90 * side})`} fill={paint} strokeWidth=".32">
            <path d={PLAIN} className="fill-ivory stroke-ivory" />
            <path d={PAINTED} stroke={paint} />
            <path d="M0 .06 1.4 1.46h-2.8z" />
            <rect x="-7.46" y="1.54" width="5.92" height="5.92" rx=".6" opacity={color ? 1 : 0.35} />
            <g fill="#fff">
              <polygon
                points={STAR_POINTS}
                transform="translate(-4.5 4.5)scale(.26)"
                opacity={color ? 0.45 : 0.1}
              />
              <polygon points={STAR_POINTS} transform="translate(-1 6)scale(.036)" />
            </g>
            <polygon
              points={STAR_POINTS}
              transform={`translate(${pointOf(0, STAR).join()})scale(.038)`}
              fill="#9c8d68"
            />
          </g>
        );
      })}
      {children}
    </svg>
  );
}
