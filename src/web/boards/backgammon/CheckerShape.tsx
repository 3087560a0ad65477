import type { ReactNode } from 'react';
import { starPoints } from '../../ui/shapes';

const STAR = starPoints(23);

/** This must be drawn inside an SVG, around the origin. White has a star and Black a ring, unless `isPlain`. */
export function CheckerShape({ isWhite, isPlain }: { isWhite: boolean; isPlain?: boolean }): ReactNode {
  return (
    <>
      <circle
        r="46"
        strokeWidth="5"
        fill={isWhite ? '#fffaf0' : '#1a1f3d'}
        stroke={isWhite ? '#5c3a1c' : '#e8d9b8'}
      />
      {!isPlain && (
        <>
          <circle r="34" strokeWidth="3" fill="none" stroke={isWhite ? '#e3d3ae' : '#454e85'} />
          {isWhite ? (
            <polygon points={STAR} fill="#d4b778" />
          ) : (
            <circle r="17" strokeWidth="7" fill="none" stroke="#7f8ac4" />
          )}
        </>
      )}
    </>
  );
}
