import type { ReactNode } from 'react';
import type { Seat } from '../../../games/game';
import { OFF } from '../../../games/backgammon/position';
import type { BackgammonPosition } from '../../../games/backgammon/position';
import type { Turn } from '../../../games/backgammon/turns';
import { toOf } from './choices';
import { HALF, RIM, TRAY, WIDTH, isInTopRow, seenFrom, xOf } from './geometry';
import type { Frame } from './geometry';
import { spotIn, stagesOf, topSpot } from './stacks';
import type { Checker } from './stacks';
import { POINTS } from './Woodwork';

// Each of these must be drawn inside an SVG.

interface Props {
  frame: Frame;
  position: BackgammonPosition;
}

/** A ring stays where a checker stood before the last play. */
export const Gap = ({ frame, position, checker }: Props & { checker: Checker }): ReactNode => (
  <g transform={`translate(${spotIn(frame, position, checker).join()})`} fill="none">
    <circle r="36" strokeWidth="14" stroke="#fff" opacity=".7" />
    <circle r="36" strokeWidth="8" stroke="#1673d1" strokeDasharray="17 11.3" />
  </g>
);

/** Shows where a step would land. It is a dot, or a whole checker's outline once its source is aimed at. */
export function Target({
  frame,
  position,
  next,
  made,
  isAimed,
}: Props & { next: Turn; made: number; isAimed: boolean }): ReactNode {
  const [seat, to] = [position.seat!, toOf(next)];
  const after = stagesOf(position, seat, next.steps.slice(made)).at(-1)!;
  const [x, y] = topSpot(frame, after, seat, to);
  const isDirect = next.steps.length === made + 1;
  if (to === OFF)
    return (
      <rect
        data-target={to}
        x={WIDTH - RIM - HALF}
        y={y - TRAY / 2 + 8}
        width={HALF}
        height={TRAY - 16}
        rx="14"
        strokeWidth="7"
        className={`stroke-yellow ${isAimed ? 'fill-yellow/40' : 'fill-none'}`}
      />
    );
  return (
    <circle
      data-target={to}
      cx={x}
      cy={y}
      r={isAimed ? 42 : 19}
      strokeWidth="6"
      strokeDasharray={isDirect ? undefined : '14 10'}
      className={`stroke-night ${isAimed ? 'fill-yellow/65' : 'fill-yellow'}`}
    />
  );
}

/** These numbers cover the inlay at the foot of the points, and count from one seat's home. */
export function Numbers({
  frame,
  seat,
  className,
}: {
  frame: Frame;
  seat: Seat;
  className: string;
}): ReactNode {
  return (
    <g className={className}>
      {[TRAY, frame.height - TRAY - RIM].map((y) => (
        <rect key={y} x={RIM} y={y} width={WIDTH - 2 * RIM} height={RIM} className="fill-board" />
      ))}
      {POINTS.map((point) => (
        <text
          key={point}
          x={xOf(point)}
          y={(isInTopRow(point) ? TRAY : frame.height - TRAY - RIM) + 34}
          fontSize="40"
          textAnchor="middle"
          className="fill-ivory font-sans font-bold"
        >
          {seenFrom(frame.viewer, seat, point)}
        </text>
      ))}
    </g>
  );
}
