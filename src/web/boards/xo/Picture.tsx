import type { ReactNode } from 'react';
import { replay } from '../../../games/moves';
import { xo } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import type { PictureProps } from '../kit';
import { Drawing } from './Drawing';

const SAMPLE = replay(xo, xo.start(Math.random), [4, 2, 0, 5]);

export const colours = '[--color-board:#96291d] [--color-board-edge:#5c150d] [--color-hole:#3a0d08]';

export default function Picture({ position = SAMPLE, className }: PictureProps<XoBoard>): ReactNode {
  return <Drawing position={position} winning={xo.outcome(position)?.cells} className={className} />;
}
