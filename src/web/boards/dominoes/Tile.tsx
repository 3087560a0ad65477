import { memo } from 'react';
import type { ReactNode } from 'react';
import type { Held } from '../../../games/dominoes/position';
import { starPoints } from '../../ui/shapes';
import { TileShape } from './TileShape';

const STAR = starPoints(9);

/** Draws a tile that stands on its end, face down if it is hidden. */
export const UprightTile = memo(function UprightTile({
  tile,
  className,
}: {
  tile: Held;
  className?: string;
}): ReactNode {
  return (
    <svg viewBox="-20 -40 40 80" aria-hidden className={className}>
      {tile ? (
        <TileShape tile={tile} transform="rotate(90)" />
      ) : (
        <>
          <rect x="-18.5" y="-38.5" width="37" height="77" rx="6" fill="#e9dfc2" />
          <polygon points={STAR} fill="#cdbf98" />
        </>
      )}
    </svg>
  );
});
