import { memo, useId } from 'react';
import type { ReactNode } from 'react';
import { starPoints } from '../../ui/shapes';
import { BAR_WIDTH, EDGE, HALF, RIM, TRAY, WIDTH, isInTopRow, pointLength, xOf } from './geometry';

const [EBONY, ROSEWOOD, MAPLE, BRASS] = ['#23130a', '#6d2c15', '#cb9a5d', '#e0b552'];
export const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

/** This is the empty box: maple fields, with points and borders inlaid in rosewood, ebony and mother-of-pearl. */
export const Woodwork = memo(function Woodwork({ height }: { height: number }): ReactNode {
  const id = useId();
  const [pearl, grain, mosaic] = ['pearl', 'grain', 'mosaic'].map((name) => `url(#${id}${name})`);
  const length = pointLength(height);
  const [middle, inside] = [height / 2, height - 2 * TRAY];
  const rosette = Math.min(150, middle - EDGE - length - 8);
  const strip = (x: number, y: number, long: number, angle: number): ReactNode => (
    <rect
      width={long}
      height="26"
      fill={mosaic}
      transform={`translate(${x} ${y}) rotate(${angle}) translate(0 -13)`}
    />
  );
  return (
    <svg viewBox={`0 0 ${WIDTH} ${height}`} aria-hidden className="absolute inset-0 size-full">
      <linearGradient id={`${id}pearl`} x2="1" y2="1">
        {['#fff8e6', '#e3ece4', '#f8e6dc', '#efe2bf'].map((colour, at) => (
          <stop key={at} offset={at / 3} stopColor={colour} />
        ))}
      </linearGradient>
      <pattern id={`${id}grain`} width="170" height="620" patternUnits="userSpaceOnUse">
        <path
          d="M12 0q16 155 0 310t0 310M30 0q22 155 0 310t0 310M71 0q-14 155 0 310t0 310M83 0q-8 155 0 310t0 310M118 0q26 155 0 310t0 310M151 0q-10 155 0 310t0 310"
          fill="none"
          stroke={EBONY}
          strokeWidth="4"
          opacity=".08"
        />
      </pattern>
      <pattern id={`${id}mosaic`} width="40" height="26" patternUnits="userSpaceOnUse">
        <path d="M0 0h40v26H0z" fill={EBONY} />
        <path d="M4 13 20 3l16 10-16 10z" fill={pearl} />
        <path d="m14 13 6-4 6 4-6 4z" fill={ROSEWOOD} />
        <path d="M0 1h40M0 25h40M-4 5h8m32 0h8M-4 21h8m32 0h8" stroke={BRASS} strokeWidth="2" />
      </pattern>

      <rect width={WIDTH} height={height} rx="36" className="fill-board-edge" />
      <rect y={TRAY} width={WIDTH} height={inside} rx="14" className="fill-board" />
      {[0, height - TRAY].map((y) => (
        <rect key={y} x={WIDTH - RIM - HALF} y={y + 8} width={HALF} height={TRAY - 16} rx="14" fill="#0006" />
      ))}
      {strip(RIM, TRAY + RIM / 2, WIDTH - 2 * RIM, 0)}
      {strip(RIM, height - TRAY - RIM / 2, WIDTH - 2 * RIM, 0)}
      {strip(RIM / 2, EDGE, inside - 2 * RIM, 90)}
      {strip(WIDTH - RIM / 2, EDGE, inside - 2 * RIM, 90)}
      {[RIM / 2, WIDTH - RIM / 2].flatMap((x) =>
        [TRAY + RIM / 2, height - TRAY - RIM / 2].map((y) => (
          <polygon
            key={`${x} ${y}`}
            points={starPoints(18)}
            transform={`translate(${x} ${y})`}
            fill={pearl}
          />
        )),
      )}

      {[RIM, RIM + HALF + BAR_WIDTH].map((x) => (
        <g key={x} transform={`translate(${x} ${EDGE})`}>
          {[MAPLE, grain].map((fill) => (
            <rect
              key={fill}
              width={HALF}
              height={height - 2 * EDGE}
              fill={fill}
              stroke={EBONY}
              strokeWidth="4"
            />
          ))}
          <g transform={`translate(${HALF / 2} ${middle - EDGE}) scale(${rosette / 100})`} opacity=".24">
            {[EBONY, pearl, ROSEWOOD, pearl, EBONY].map((fill, ring) => (
              <polygon
                key={ring}
                points={starPoints(100 * 0.74 ** ring)}
                transform={`rotate(${22.5 * ring})`}
                fill={fill}
              />
            ))}
          </g>
        </g>
      ))}
      {POINTS.map((point) => (
        <g
          key={point}
          transform={`translate(${xOf(point)} ${middle}) scale(1 ${isInTopRow(point) ? 1 : -1}) translate(0 ${EDGE - middle})`}
        >
          <path
            d={`M-47 0H47L0 ${length}z`}
            fill={point % 2 ? ROSEWOOD : pearl}
            stroke={EBONY}
            strokeWidth="2.5"
          />
          <path d={`M-20 0H20L0 ${0.62 * length}z`} fill={point % 2 ? EBONY : MAPLE} opacity=".6" />
          <path d={`M0 ${length - 34}l11 17-11 17-11-17z`} fill={point % 2 ? pearl : EBONY} />
        </g>
      ))}

      <path d={`M${WIDTH / 2} ${EDGE}V${height - EDGE}`} stroke={EBONY} strokeWidth="5" />
      {[EDGE + 70, height - EDGE - 170].map((y) => (
        <g key={y} transform={`translate(${WIDTH / 2} ${y})`}>
          <rect x="-26" width="52" height="100" rx="8" fill={BRASS} />
          <path
            d="M0 2v96M-15 22h0m30 0h0m-30 56h0m30 0h0"
            stroke={ROSEWOOD}
            strokeWidth="7"
            strokeLinecap="round"
          />
        </g>
      ))}
    </svg>
  );
});
