import type { ReactNode } from 'react';
import type { PieceProps } from '../kit';
import { PieceShape } from './PieceShape';

export default function Piece({ color, className }: PieceProps): ReactNode {
  return (
    <svg viewBox="-8 -10 116 116" aria-hidden className={className}>
      <rect
        x="-8"
        y="-10"
        width="116"
        height="116"
        rx="30"
        fill={color === 'white' ? '#4f8565' : '#dfd2b0'}
      />
      <PieceShape piece={color === 'white' ? 'N' : 'n'} />
    </svg>
  );
}
