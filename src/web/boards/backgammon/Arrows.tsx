import type { ReactNode } from 'react';
import type { BackgammonMove, BackgammonPosition } from '../../../games/backgammon/position';
import type { Mark } from '../kit';
import { MarkBadge } from '../MarkBadge';
import { WIDTH } from './geometry';
import type { Frame, Spot } from './geometry';
import { stagesOf, topSpot } from './stacks';

/** An arrow bows towards the middle of the board, so that it clears the stacks between its ends. */
function bendOf([x1, y1]: Spot, [x2, y2]: Spot, height: number, bow: number): Spot {
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const crosses = y1 < height / 2 !== y2 < height / 2;
  return crosses ? [x + Math.sign(WIDTH / 2 - x) * bow, y] : [x, y + Math.sign(height / 2 - y) * bow];
}

/** This must be drawn inside an SVG. A good play's arrows are solid and a bad one's are dashed. */
export function Arrows({
  frame,
  position,
  mark: { move, isGood, sign },
}: {
  frame: Frame;
  position: BackgammonPosition;
  mark: Mark<BackgammonMove>;
}): ReactNode {
  const seat = position.seat ?? 0;
  const steps = 'steps' in move ? move.steps : [];
  const stages = stagesOf(position, seat, steps);
  const arrows = steps.map(([from, to], at) => {
    const [start, end] = [topSpot(frame, stages[at]!, seat, from), topSpot(frame, stages[at + 1]!, seat, to)];
    return { start, end, bend: bendOf(start, end, frame.height, isGood ? 220 : 110) };
  });
  const { start, bend, end } = arrows[0] ?? {};
  // The badge sits half way along the first arrow.
  const [x, y] = [WIDTH / 2, frame.height / 2].map((centre, axis) =>
    start && bend && end ? (start[axis]! + 2 * bend[axis]! + end[axis]!) / 4 : centre,
  );
  const colour = isGood ? '#0a7a4b' : '#cf2c1c';
  return (
    <g fill="none" strokeLinejoin="round">
      {arrows.map(({ start, bend, end }, at) => {
        const angle = Math.atan2(end[1] - bend[1], end[0] - bend[0]);
        const neck = [end[0] - 40 * Math.cos(angle), end[1] - 40 * Math.sin(angle)];
        const path = `M${start.join()}Q${bend.join()} ${neck.join()}`;
        return (
          <g key={at} data-arrow={steps[at]!.join('/')}>
            <path d={path} stroke="#fff" strokeWidth="27" strokeLinecap="round" />
            <path d={path} stroke={colour} strokeWidth="18" strokeDasharray={isGood ? undefined : '26 16'} />
            <circle cx={start[0]} cy={start[1]} r="18" fill={colour} stroke="#fff" strokeWidth="5" />
            <path
              d="M-46-30 10 0l-56 30z"
              transform={`translate(${end.join()}) rotate(${(angle * 180) / Math.PI})`}
              fill={colour}
              stroke="#fff"
              strokeWidth="5"
            />
          </g>
        );
      })}
      <MarkBadge isGood={isGood} sign={sign} x={x!} y={y!} size={1.3} />
    </g>
  );
}
