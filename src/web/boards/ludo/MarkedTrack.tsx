import type { ReactNode } from 'react';
import type { Seat } from '../../../games/game';
import { facts } from '../../../games/ludo/facts';
import { YARD, cornerOf } from '../../../games/ludo/track';
import { pointOf } from './geometry';
import { sideOf } from './layout';
import { PAINT } from './paint';
import { Track } from './Track';

interface Props {
  seats: number;
  tokensEach: number;
  viewer: Seat;
}

/** Adds what the small picture does without: a nest for each token, and an arrow into each home column. */
export function MarkedTrack({ seats, tokensEach, viewer }: Props): ReactNode {
  return (
    <Track seats={seats} nearest={cornerOf(viewer, seats)}>
      {facts.colors.slice(0, seats).map((color, seat) => {
        const side = sideOf(seat, seats, viewer);
        const nests = Array.from(
          { length: tokensEach },
          (_, token) => `M${pointOf(side, YARD, token).join()}h0`,
        );
        return (
          <g key={color} fill="none" strokeLinecap="round">
            <path d={nests.join('')} strokeWidth="1.2" className="stroke-night/15" />
            <path
              d="m-.2 7.1.2-.25.2.25"
              transform={`rotate(${90 * side})`}
              stroke={PAINT[color]}
              strokeWidth=".16"
            />
          </g>
        );
      })}
    </Track>
  );
}
