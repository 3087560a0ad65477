import type { ReactNode } from 'react';
import type { Mark } from './kit';

interface Place {
  x: number;
  y: number;
  size?: number;
}

/**
 * This must be drawn inside an SVG. A good move is a disc and a bad one is a square, so that colour is not
 * the only difference.
 */
export function MarkBadge({
  isGood,
  sign,
  x,
  y,
  size = 1,
}: Pick<Mark, 'isGood' | 'sign'> & Place): ReactNode {
  const fill = sign === '=' ? 'fill-silver' : isGood ? 'fill-mint' : 'fill-white';
  return (
    <g
      data-mark={isGood ? 'good' : 'bad'}
      transform={`translate(${x} ${y}) scale(${sign ? 1.25 * size : size})`}
    >
      <rect x="-25" y="-25" width="50" height="50" rx={isGood ? 25 : 10} className={fill} />
      {sign ? (
        <text
          y="11"
          fontSize="32"
          textAnchor="middle"
          className={`font-sans font-bold ${isGood ? 'fill-night' : 'fill-red-deep'}`}
        >
          {sign}
        </text>
      ) : (
        <path
          d={isGood ? 'M-12 1l8 9L12-9' : 'M-10-10l20 20m0-20-20 20'}
          fill="none"
          strokeWidth="7"
          strokeLinecap="round"
          strokeLinejoin="round"
          className={isGood ? 'stroke-night' : 'stroke-red-deep'}
        />
      )}
    </g>
  );
}

/** This dashed ring surrounds a cell in which someone would win. A mark may sit inside it. */
export function ThreatRing({ x, y, size = 1 }: Place): ReactNode {
  return (
    <g
      data-threat
      transform={`translate(${x} ${y}) scale(${size})`}
      fill="none"
      strokeLinecap="round"
      className="stroke-white"
    >
      <circle r="35" strokeWidth="5" strokeDasharray="8 10.3" />
      <path d="M0-15V4M0 16h.01" strokeWidth="8" />
    </g>
  );
}
