import type { ReactNode } from 'react';

/** Draws, inside an SVG, an empty board of 800 by 800. It looks the same from either side. */
export function Squares(): ReactNode {
  // A dashed line as wide as a row draws every other square of it.
  const rows = Array.from({ length: 8 }, (_, row) => `M${row % 2 ? 0 : 100} ${row * 100 + 50}h700`);
  return (
    <>
      <rect width="800" height="800" className="fill-square-light" />
      <path d={rows.join('')} className="stroke-square-dark" strokeWidth="100" strokeDasharray="100" />
    </>
  );
}
