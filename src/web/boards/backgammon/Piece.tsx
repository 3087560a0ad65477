import type { ReactNode } from 'react';
import type { PieceProps } from '../kit';
import { CheckerShape } from './CheckerShape';

export default function Piece({ color, className }: PieceProps): ReactNode {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden className={className}>
      <CheckerShape isWhite={color === 'white'} />
    </svg>
  );
}
