import type { ReactNode } from 'react';
import { connect4 } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import { replay } from '../../../games/moves';
import type { PictureProps } from '../kit';
import { Drawing } from './Drawing';

const SAMPLE = replay(connect4, connect4.start(Math.random), [3, 2, 4, 3, 4, 1, 5, 6, 3, 2]);

/** Connect 4 uses the theme's own blue, so it overrides nothing. */
export const colours = '';

export default function Picture({ position = SAMPLE, className }: PictureProps<Connect4Board>): ReactNode {
  return <Drawing position={position} winning={connect4.outcome(position)?.cells} className={className} />;
}
