import type { ReactNode } from 'react';
import { facts } from '../../../games/ludo/facts';
import { stepOf } from '../../../games/ludo/rules';
import type { LudoPosition } from '../../../games/ludo/rules';
import { YARD } from '../../../games/ludo/track';
import { routeOf } from './layout';
import type { Spot } from './layout';
import { PAINT } from './paint';

interface Props {
  position: LudoPosition;
  side: number;
  offered: readonly Spot[];
  /** The pointer or the keyboard's focus is on this token, so the other routes fade. */
  aimed?: number;
}

/** Shows where each token that may move would go. A capture has a cross-hair. */
export function Routes({ position, side, offered, aimed }: Props): ReactNode {
  const paint = PAINT[facts.colors[position.seat]!];
  return (
    <svg
      viewBox="-7.7 -7.7 15.4 15.4"
      aria-hidden
      strokeLinecap="round"
      className="absolute inset-0 overflow-visible"
    >
      {offered.map(({ token, square, at }) => {
        const { from, to, captures } = stepOf(position, token);
        const route = routeOf(side, from, to);
        const isCapture = captures.length > 0;
        return (
          <g
            key={token}
            data-route={token}
            opacity={aimed === undefined || aimed === token ? 1 : 0.2}
            className="stroke-night"
          >
            {from !== YARD && <path d={`M${at.join()}L${square.join()}`} strokeWidth=".3" />}
            {route.slice(0, -1).map(([x, y], hop) => (
              <circle key={hop} cx={x} cy={y} r=".15" fill={paint} strokeWidth=".07" />
            ))}
            <g transform={`translate(${route.at(-1)!.join()})`} fill="none">
              {isCapture && <path d="M-1.1 0h2.2M0-1.1v2.2" strokeWidth=".2" />}
              <circle
                r={isCapture ? 0.8 : 0.5}
                strokeWidth=".22"
                fill={paint}
                fillOpacity=".6"
                stroke="#fff"
              />
              <circle
                r={isCapture ? 0.8 : 0.5}
                strokeWidth=".12"
                pathLength="16"
                strokeDasharray={isCapture ? undefined : 1}
                strokeLinecap="butt"
              />
            </g>
          </g>
        );
      })}
    </svg>
  );
}
