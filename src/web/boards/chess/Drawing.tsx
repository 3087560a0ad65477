import type { CSSProperties, ReactNode, Ref } from 'react';
import { fromOf, isLight, nameOf, toOf } from '../../../games/chess/fen';
import type { Board } from '../../../games/chess/fen';
import { SQUARES, isInCheck, kingOf } from '../../../games/chess/movement';
import { EMPTY } from '../../../games/chess/squares';
import { otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import type { Mark } from '../kit';
import { Arrow } from './Arrow';
import { Captured } from './Captured';
import { BAND, cornerOf, flippedFor } from './geometry';
import { PieceShape } from './PieceShape';
import { Shape } from './Shape';
import { Squares } from './Squares';

interface Props {
  board: Board;
  viewer: Seat;
  lastMove?: string;
  isSliding: boolean;
  premove?: string;
  selected?: number;
  targets: readonly number[];
  marks?: readonly Mark<string>[];
  shapes: readonly string[];
  /**
   * `held` is the square whose piece is being dragged, and `heldRef` gets the element that follows the
   * pointer.
   */
  held?: number;
  heldRef: Ref<SVGGElement>;
}

const ends = (move?: string): number[] => (move ? [fromOf(move), toOf(move)] : []);

function Coordinates({ viewer }: { viewer: Seat }): ReactNode {
  const label = (place: number, part: 0 | 1, x: number, y: number): ReactNode => {
    const square = flippedFor(place, viewer);
    return (
      <text
        key={`${place} ${part}`}
        x={(place % 8) * 100 + x}
        y={(place >> 3) * 100 + y}
        className={isLight(square) ? 'fill-board-edge' : 'fill-hole'}
      >
        {nameOf(square)[part]}
      </text>
    );
  };
  return (
    <g fontSize="22" textAnchor="middle" className="font-sans font-bold">
      {SQUARES.slice(0, 8).flatMap((index) => [label(56 + index, 0, 89, 94), label(8 * index, 1, 10, 22)])}
    </g>
  );
}

export function Drawing({
  board,
  viewer,
  lastMove,
  isSliding,
  premove,
  selected,
  targets,
  marks = [],
  shapes,
  held,
  heldRef,
}: Props): ReactNode {
  const { squares, turn } = board;
  const at = (square: number): string => `translate(${Object.values(cornerOf(square, viewer)).join(' ')})`;
  const tile = (square: number, className: string): ReactNode => (
    <rect
      key={square}
      transform={at(square)}
      x="2"
      y="2"
      width="96"
      height="96"
      strokeWidth="4"
      className={className}
    />
  );

  function slideTo(square: number): { className?: string; style?: CSSProperties } {
    if (!isSliding || !lastMove || toOf(lastMove) !== square) return {};
    const [from, to] = [cornerOf(fromOf(lastMove), viewer), cornerOf(square, viewer)];
    return {
      className: 'piece-slide',
      style: { '--from': `${from.x - to.x}px ${from.y - to.y}px` } as CSSProperties,
    };
  }

  return (
    <svg viewBox={`0 ${-BAND} 800 ${800 + 2 * BAND}`} aria-hidden className="overflow-visible">
      <rect y={-BAND} width="800" height={800 + 2 * BAND} rx="26" className="fill-square-frame" />
      <Captured squares={squares} by={otherSeat(viewer)} y={2 - BAND} />
      <Captured squares={squares} by={viewer} y={802} />
      <Squares />
      {ends(lastMove).map((square) => tile(square, 'fill-yellow/55 stroke-yellow-deep/70'))}
      <g data-premove={premove}>
        {ends(premove).map((square) => tile(square, 'fill-sky/80 stroke-[#1f3fa8] [stroke-dasharray:12]'))}
      </g>
      {selected !== undefined && tile(selected, 'fill-board/45 stroke-board-edge')}
      {isInCheck(board) && (
        <circle
          data-check
          transform={at(kingOf(squares, turn))}
          cx="50"
          cy="50"
          r="46"
          strokeWidth="6"
          className="fill-red stroke-red-deep"
        />
      )}
      <Coordinates viewer={viewer} />
      {squares.map(
        (piece, square) =>
          piece !== EMPTY && (
            <g
              key={`${square}${piece}`}
              data-square={nameOf(square)}
              data-piece={piece}
              transform={at(square)}
              opacity={square === held ? 0.3 : 1}
            >
              <g {...slideTo(square)}>
                <PieceShape piece={piece} />
              </g>
            </g>
          ),
      )}
      {targets.map((square) => (
        <circle
          key={square}
          data-target={nameOf(square)}
          transform={at(square)}
          cx="50"
          cy="50"
          strokeWidth="9"
          {...(squares[square] === EMPTY
            ? { r: 15, className: 'fill-board-edge/60' }
            : { r: 45, className: 'fill-none stroke-board-edge/60' })}
        />
      ))}
      {marks.map((mark) => (
        <Arrow key={mark.move} {...mark} viewer={viewer} />
      ))}
      {shapes.map((shape) => (
        <Shape key={shape} shape={shape} viewer={viewer} />
      ))}
      <g ref={heldRef}>
        {held !== undefined && (
          <g transform="scale(1.4) translate(-50 -62)">
            <PieceShape piece={squares[held]!} />
          </g>
        )}
      </g>
    </svg>
  );
}
