import type { ReactNode } from 'react';
import { cellAt } from '../../../games/grid';
import { CELLS, coordinatesOf } from '../../../games/xo/rules';
import type { XoBoard } from '../../../games/xo/rules';
import { hasCell } from '../grid-drawing';
import type { GridDrawingProps } from '../grid-drawing';
import { MarkBadge, ThreatRing } from '../MarkBadge';

const centre = (index: number): number => 60 + 96 * index;

/**
 * This must be drawn inside an SVG, and is centred on the origin. Each stroke has length 1, so that CSS can
 * animate its drawing.
 */
export function SignShape({ sign, className = '' }: { sign: string; className?: string }): ReactNode {
  return (
    <g
      fill="none"
      strokeWidth="11"
      strokeLinecap="round"
      className={`${sign === 'X' ? 'stroke-red' : 'stroke-yellow'} ${className}`}
    >
      {sign === 'X' ? (
        <>
          <path d="M-21-21 21 21" pathLength="1" />
          <path d="M21-21-21 21" pathLength="1" />
        </>
      ) : (
        <circle r="23" transform="rotate(-90)" pathLength="1" />
      )}
    </g>
  );
}

export function Drawing({
  position: board,
  lastMove,
  isLastMoveNew,
  winning = [],
  marks = [],
  threats = [],
  className,
}: GridDrawingProps<XoBoard>): ReactNode {
  const square = { x: -44, y: -44, width: 88, height: 88, rx: 14 };
  return (
    <svg viewBox="0 0 312 318" aria-hidden className={className}>
      <rect y="10" width="312" height="308" rx="22" className="fill-board-edge" />
      <rect width="312" height="312" rx="22" className="fill-board" />
      {CELLS.map((index) => {
        const [row, col] = coordinatesOf(index);
        const sign = cellAt(board, [row, col]);
        const mark = marks.find(({ move }) => move === index);
        const wins = hasCell(winning, row, col);
        const isLast = index === lastMove;
        return (
          <g
            key={index}
            data-cell={`${row},${col}`}
            data-piece={sign}
            transform={`translate(${centre(col)} ${centre(row)})`}
          >
            <rect {...square} className="fill-hole" />
            {sign && (
              <SignShape
                sign={sign}
                className={`${isLast && isLastMoveNew ? 'sign-draw' : ''} ${winning.length > 0 && !wins ? 'dimmed' : ''}`}
              />
            )}
            {hasCell(threats, row, col) && <ThreatRing x={0} y={0} size={0.7} />}
            {mark && <MarkBadge {...mark} x={0} y={0} size={0.6} />}
            {wins && (
              <rect {...square} data-winning fill="none" strokeWidth="4.5" className="winning stroke-white" />
            )}
            {isLast && winning.length === 0 && (
              <rect {...square} fill="none" strokeWidth="1.5" className="stroke-white" />
            )}
          </g>
        );
      })}
    </svg>
  );
}
