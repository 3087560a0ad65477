import type { ReactNode } from 'react';
import type { BackgammonMove, BackgammonPosition, Step } from '../../../games/backgammon/position';
import type { Mark } from '../kit';
import { MarkBadge } from '../MarkBadge';
import { WIDTH } from './geometry';
import type { Frame, Spot } from './geometry';
import { journeysOf } from './journeys';
import { stagesOf, topSpot } from './stacks';

/** An arrow bows towards the middle of the board, so that it clears the stacks between its ends. */
function bendOf([x1, y1]: Spot, [x2, y2]: Spot, height: number, most: number): Spot {
  const bow = Math.min(most, 1.5 * Math.hypot(x2 - x1, y2 - y1));
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const crosses = y1 < height / 2 !== y2 < height / 2;
  return crosses ? [x + Math.sign(WIDTH / 2 - x) * bow, y] : [x, y + Math.sign(height / 2 - y) * bow];
}

const stepsOf = (position: BackgammonPosition, move: BackgammonMove | undefined): readonly Step[] =>
  move && 'steps' in move ? journeysOf(position, move.steps) : [];

interface Props {
  frame: Frame;
  position: BackgammonPosition;
  marks: readonly Mark<BackgammonMove>[];
}

/** This must be drawn inside an SVG. A bad play shows only where it differs from a good one, which lies on top. */
export function Arrows({ marks, ...board }: Props): ReactNode {
  const good = marks.find(({ isGood }) => isGood);
  return marks
    .toSorted((a, b) => Number(a.isGood) - Number(b.isGood))
    .map((mark, at) => (
      <PlayArrows
        key={at}
        {...board}
        mark={mark}
        omitted={mark.isGood ? [] : stepsOf(board.position, good?.move)}
      />
    ));
}

/** A good play's arrows are solid and a bad one's are dashed. */
function PlayArrows({
  frame,
  position,
  mark: { move, isGood, sign },
  omitted,
}: Omit<Props, 'marks'> & { mark: Mark<BackgammonMove>; omitted: readonly Step[] }): ReactNode {
  const seat = position.seat ?? 0;
  const steps = stepsOf(position, move);
  const stages = stagesOf(position, seat, steps);
  const arrows = steps.flatMap(([from, to], at) => {
    const copiesIn = (some: readonly Step[]): number =>
      some.filter((step) => step[0] === from && step[1] === to).length;
    if (copiesIn(steps.slice(0, at + 1)) <= copiesIn(omitted)) return [];
    const [start, end] = [topSpot(frame, stages[at]!, seat, from), topSpot(frame, stages[at + 1]!, seat, to)];
    return { name: `${from}/${to}`, start, end, bend: bendOf(start, end, frame.height, isGood ? 380 : 170) };
  });
  const { start, bend, end } = arrows[0] ?? {};
  // The badge sits half way along the first arrow.
  const [x, y] = [WIDTH / 2, frame.height / 2].map((centre, axis) =>
    start && bend && end ? (start[axis]! + 2 * bend[axis]! + end[axis]!) / 4 : centre,
  );
  const colour = isGood ? '#0a7a4b' : '#cf2c1c';
  return (
    <g fill="none" strokeLinejoin="round">
      {arrows.map(({ name, start, bend, end }, at) => {
        const angle = Math.atan2(end[1] - bend[1], end[0] - bend[0]);
        const neck = [end[0] - 40 * Math.cos(angle), end[1] - 40 * Math.sin(angle)];
        const path = `M${start.join()}Q${bend.join()} ${neck.join()}`;
        return (
          <g key={at} data-arrow={name}>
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
