import type { ReactNode } from 'react';
import type { NimPosition } from '../../../games/nim/rules';
import type { PictureProps } from '../kit';
import { Drawing } from './Drawing';

const SAMPLE: NimPosition = { heaps: [2, 4, 6, 3], turn: 0 };

export const colours = '[--color-board:#7d4b0e] [--color-board-edge:#4b2b05] [--color-hole:#331d03]';

export default function Picture({ position = SAMPLE, className }: PictureProps<NimPosition>): ReactNode {
  return (
    <Drawing
      position={position}
      lastMove={position === SAMPLE ? { heap: 3, take: 2 } : undefined}
      className={className}
    />
  );
}
