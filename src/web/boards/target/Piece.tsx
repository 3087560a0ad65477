import type { ReactNode } from 'react';
import { Disc } from '../../ui/Disc';
import type { PieceProps } from '../kit';

/** Red and yellow have the site's usual discs. Green is a square, so that colour is not the only difference. */
export default function Piece({ color, className }: PieceProps): ReactNode {
  if (color !== 'green') return <Disc color={color} className={className} />;
  return (
    <svg viewBox="0 0 10 10" aria-hidden className={className}>
      <rect x="1" y="1" width="8" height="8" rx="2" className="fill-good" />
    </svg>
  );
}
