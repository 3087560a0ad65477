import type { ReactNode } from 'react';

const BASE = 'M23 89v-5q0-7 8-7h38q8 0 8 7v5z';
const ball = (x: number, y: number): string => `M${x} ${y}a5 5 0 1 0-.1 0z`;

/** Each kind has an outline and some lines drawn on it, in a square 100 units wide. */
const SHAPES: Record<string, [outline: string, lines?: string]> = {
  p: ['M50 20a12 12 0 0 0-7 22q-8 2-8 9h8q0 16-11 26h36Q57 67 57 51h8q0-7-8-9a12 12 0 0 0-7-22z'],
  r: ['M26 16h11v9h8v-9h10v9h8v-9h11v17l-9 8 2 27 5 9H28l5-9 2-27-9-8z', 'M37 41h26M35 68h30'],
  b: [
    `${ball(50, 19)}M50 19C37 28 29 38 30 48q1 8 9 13l-3 7h5q-1 6-10 9h38q-9-3-10-9h5l-3-7q8-5 9-13C71 38 63 28 50 19z`,
    'M50 35v16m-7-9h14M41 61h18m-17 7h16',
  ],
  n: [
    'M30 77c0-13 15-17 18-30-5 4-10 4-14 8-3 4-6 8-11 5-6-2-9-7-6-12 5-8 8-15 15-22V13l10 8 5-10 4 11c19 3 25 25 22 55z',
    'M35 36l2-2M24 50h.1M55 31c8 7 11 21 10 37',
  ],
  q: [
    `M31 77q4-6 1-12L16 33l19 18-3-28 13 25 5-29 5 29 13-25-3 28 19-18-16 32q-3 6 1 12z${ball(15, 34)}${ball(32, 24)}${ball(50, 20)}${ball(68, 24)}${ball(85, 34)}`,
    'M35 66q15-4 30 0',
  ],
  k: [
    'M46 7h8v6h6v7h-6v10h-8V20h-6v-7h6zM31 77q4-6 1-12C19 56 12 47 17 39c5-8 17-7 25 0q-1-11 8-11t8 11c8-7 20-8 25 0 5 8-2 17-15 26q-3 6 1 12z',
    'M35 66q15-4 30 0M42 40q6 7 8 19 2-12 8-19',
  ],
};

/** This must be drawn inside an SVG. `piece` is the piece's letter in a FEN. */
export function PieceShape({ piece }: { piece: string }): ReactNode {
  const [outline, lines = ''] = SHAPES[piece.toLowerCase()]!;
  const isWhite = piece < 'a';
  return (
    <g strokeWidth="3.4" strokeLinecap="round" strokeLinejoin="round">
      <path d={outline + BASE} fill={isWhite ? '#fffdf7' : '#2c303d'} stroke="#14161f" />
      <path
        d={isWhite ? lines : `${lines}M32 77.5h36`}
        fill="none"
        stroke={isWhite ? '#14161f' : '#d5d8e2'}
        strokeWidth={isWhite ? 3.4 : 2.6}
      />
    </g>
  );
}
