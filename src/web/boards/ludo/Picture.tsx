import type { ReactNode } from 'react';
import { facts } from '../../../games/ludo/facts';
import type { LudoPosition } from '../../../games/ludo/rules';
import { YARD, cornerOf } from '../../../games/ludo/track';
import type { PictureProps } from '../kit';
import { pointOf } from './geometry';
import { TokenShape } from './TokenShape';
import { Track } from './Track';

export const colours = '[--color-board:#232c5c]';

const SAMPLE = {
  tokens: [
    [-1, -1, 3],
    [-1, -1, 16],
    [-1, -1, -1],
    [-1, -1, 6],
  ],
};

export default function Picture({
  position: { tokens } = SAMPLE,
  className,
}: PictureProps<Pick<LudoPosition, 'tokens'>>): ReactNode {
  return (
    <Track seats={tokens.length} className={className}>
      {tokens.map((own, seat) =>
        own.map((progress, token) => (
          <g
            key={token}
            transform={`translate(${pointOf(cornerOf(seat, tokens.length), progress, token).join()})scale(${progress === YARD ? 0.017 : 0.013})`}
          >
            <TokenShape color={facts.colors[seat]!} />
          </g>
        )),
      )}
    </Track>
  );
}
