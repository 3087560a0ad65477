import type { ReactNode } from 'react';
import { starPoints } from './shapes';

const STAR = starPoints(23);

/**
 * This must be drawn inside an SVG. It has a radius of 40 and is centred on the origin. Red carries a star,
 * and yellow a ring.
 */
export function DiscShape({ color }: { color: string }): ReactNode {
  const isRed = color === 'red';
  return (
    <>
      <circle r="40" className={isRed ? 'fill-red-deep' : 'fill-yellow-deep'} />
      <circle r="38.5" cy="-1.5" className={isRed ? 'fill-red' : 'fill-yellow'} />
      {isRed ? (
        <polygon points={STAR} className="fill-red-deep" />
      ) : (
        <circle r="17" fill="none" strokeWidth="7" className="stroke-yellow-deep" />
      )}
    </>
  );
}

export function Disc({ color, className }: { color: string; className?: string }): ReactNode {
  return (
    <svg viewBox="-40 -40 80 80" aria-hidden className={className}>
      <DiscShape color={color} />
    </svg>
  );
}
