import type { ReactNode } from 'react';
import { colorOf } from '../../../games/game';
import { facts } from '../../../games/nim/facts';
import type { NimMove, NimPosition } from '../../../games/nim/rules';
import type { Mark } from '../kit';
import { MarkBadge } from '../MarkBadge';

const CELL = 96;
const across = (take: number): number => 56 + CELL * (take - 0.5);
const counting = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

const PEBBLE = 'M0-35C22-37 38-21 38 0S22 35 0 35-39 23-38 1-21-33 0-35z';

function Stone({ label }: { label?: number }): ReactNode {
  return (
    <>
      <path d={PEBBLE} transform="translate(0 4)" className="fill-silver" />
      <path d={PEBBLE} transform="translate(0 -1)" className="fill-ivory" />
      <text y="11" className="fill-board text-[34px]">
        {label}
      </text>
    </>
  );
}

interface Props {
  position: NimPosition;
  lastMove?: NimMove;
  isTaking?: boolean;
  /** The pointer or the keyboard's focus is on this move. */
  aimed?: NimMove;
  marks?: readonly Mark<NimMove>[];
  isNumbered?: boolean;
  className?: string;
}

/** Each heap is a row. A stone's number is how many are taken by choosing it: itself and all before it. */
export function Drawing(props: Props): ReactNode {
  const {
    position,
    lastMove,
    isTaking = false,
    aimed,
    marks = [],
    isNumbered = false,
    className = '',
  } = props;
  const { heaps, turn } = position;
  const isRedsTurn = colorOf(facts, turn) === 'red';
  const rowHeight = (5 * CELL) / heaps.length;
  return (
    <svg viewBox="0 0 648 524" aria-hidden textAnchor="middle" className={`font-sans font-bold ${className}`}>
      <rect y="20" width="648" height="504" rx="34" className="fill-board-edge" />
      <rect width="648" height="512" rx="32" className="fill-board" />
      {heaps.map((size, heap) => {
        const taken = lastMove?.heap === heap ? lastMove.take : 0;
        const isMoving = isTaking && taken > 0;
        return (
          <g key={`${heap} ${size}`} transform={`translate(0 ${16 + rowHeight * (heap + 0.5)})`}>
            {isNumbered && (
              <text x="30" y="9" className="fill-silver text-[26px]">
                {heap + 1}
              </text>
            )}
            <rect
              x={isNumbered ? 56 : 24}
              y="-45"
              width={isNumbered ? 576 : 600}
              height="90"
              rx="45"
              className="fill-hole"
            />
            {aimed?.heap === heap && (
              <rect
                x="56"
                y="-45"
                width={CELL * aimed.take}
                height="90"
                rx="45"
                className={isRedsTurn ? 'fill-red' : 'fill-yellow'}
              />
            )}
            {counting(taken).map((count) => (
              <g key={count}>
                <path
                  d={PEBBLE}
                  transform={`translate(${across(size + count)}) scale(0.85)`}
                  fill="none"
                  strokeWidth="4"
                  strokeDasharray="9 9"
                  className={`${isRedsTurn ? 'stroke-yellow' : 'stroke-red'} ${isMoving ? 'after-move' : ''}`}
                />
                {isMoving && (
                  <g transform={`translate(${across(count)})`}>
                    <g className="stone-take">
                      <Stone />
                    </g>
                  </g>
                )}
              </g>
            ))}
            <g
              className={isMoving ? 'stones-close' : undefined}
              style={isMoving ? { ['--taken' as string]: taken } : undefined}
            >
              {counting(size).map((take) => (
                <g
                  key={take}
                  data-cell={`${heap},${take - 1}`}
                  data-piece="stone"
                  transform={`translate(${across(take) - (isNumbered ? 0 : 24)})`}
                >
                  <Stone label={isNumbered ? take : undefined} />
                </g>
              ))}
            </g>
            {marks.map(
              ({ move, ...mark }) =>
                move.heap === heap && (
                  <MarkBadge
                    key={move.take}
                    {...mark}
                    x={across(move.take) + 28}
                    y={-26}
                    size={mark.sign ? 0.66 : 0.8}
                  />
                ),
            )}
          </g>
        );
      })}
    </svg>
  );
}
