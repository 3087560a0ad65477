import type { ReactNode } from 'react';
import type { PieceProps } from '../kit';
import { SignShape } from './Drawing';

export default function Piece({ color, className }: PieceProps): ReactNode {
  return (
    <svg viewBox="-44 -44 88 88" aria-hidden className={className}>
      <rect x="-44" y="-44" width="88" height="88" rx="24" className="fill-board" />
      <SignShape sign={color} />
    </svg>
  );
}
