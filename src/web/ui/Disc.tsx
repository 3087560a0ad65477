import type { ReactNode } from 'react';
import { starPoints } from './shapes';

const STAR = starPoints(23);

/**
 * This must be drawn inside an SVG. It has a radius of 40 and is centred on the origin. Red carries a star,
 * yellow a ring, green a square and blue a triangle.
 */
export function DiscShape({ color }: { color: string }): ReactNode {
  if (color === 'green' || color === 'blue')
    return (
      <>
        <circle r="40" className={color === 'blue' ? 'fill-sky' : 'fill-mint'} />
        <path d={color === 'blue' ? 'M0-24 22 14h-44z' : 'M-16-16h32v32h-32z'} className="fill-night/60" />
      </>
    );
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
