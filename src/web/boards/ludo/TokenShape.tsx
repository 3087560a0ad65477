import type { ReactNode } from 'react';
import { starPoints } from '../../ui/shapes';
import { PAINT } from './paint';

const SIGNS: Record<string, ReactNode> = {
  red: <polygon points={starPoints(25, 0.6)} />,
  yellow: <circle r="16" fill="none" strokeWidth="9" className="stroke-night" />,
  green: <path d="M-16-16h32v32h-32z" />,
  blue: <path d="M0-24 21 13h-42z" />,
};

/** This must be drawn inside an SVG. It has a radius of 50 and is centred on the origin. Each colour has its own sign. */
export function TokenShape({ color }: { color: string }): ReactNode {
  return (
    <g className="fill-night">
      <circle r="50" />
      <circle r="42" fill={PAINT[color]} stroke="#fff" strokeWidth="8" />
      {SIGNS[color]}
    </g>
  );
}
