import type { ReactNode } from 'react';
import { replay } from '../../../games/moves';
import { xo } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import type { PictureProps } from '../kit';
import { Drawing } from './Drawing';

const SAMPLE = replay(xo, xo.start(Math.random), [4, 2, 0, 5, 8]);

export default function Picture({ position = SAMPLE, className }: PictureProps<XoBoard>): ReactNode {
  return <Drawing board={position} className={className} />;
}
