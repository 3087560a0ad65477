import type { ReactNode } from 'react';
import { facts } from '../../../games/ludo/facts';
import type { LudoPosition } from '../../../games/ludo/rules';
import { cornerOf } from '../../../games/ludo/track';
import { DiscShape } from '../../ui/Disc';
import type { PictureProps } from '../kit';
import { pointOf } from './geometry';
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
            transform={`translate(${pointOf(cornerOf(seat, tokens.length), progress, token).join()})scale(.014)`}
          >
            <circle r="52" fill="#fff" />
            <DiscShape color={facts.colors[seat]!} />
          </g>
        )),
      )}
    </Track>
  );
}
