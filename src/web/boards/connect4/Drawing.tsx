import type { ReactNode } from 'react';
import { COLUMNS, ROWS, landingRow } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import { DiscShape } from '../../ui/Disc';
import { hasCell } from '../grid-drawing';
import type { GridDrawingProps } from '../grid-drawing';
import { MarkBadge, ThreatRing } from '../MarkBadge';

const CELL = 96;
const centre = (index: number): number => 16 + CELL * (index + 0.5);

/** This is the front of the board, with holes for the discs to fall behind. */
const FACE =
  'M32 0h640q32 0 32 32v544q0 32-32 32H32q-32 0-32-32V32Q0 0 32 0z' +
  Array.from({ length: ROWS }, (_, row) =>
    COLUMNS.map((col) => `M${centre(col) - 40} ${centre(row)}a40 40 0 0 0 80 0a40 40 0 0 0-80 0z`).join(''),
  ).join('');

export function Drawing({
  position: board,
  lastMove: lastColumn,
  isLastMoveNew,
  winning = [],
  marks = [],
  threats = [],
  className,
}: GridDrawingProps<Connect4Board>): ReactNode {
  const lastRow = lastColumn === undefined ? -1 : landingRow(board, lastColumn) + 1;

  return (
    <svg viewBox="0 0 704 620" aria-hidden className={className}>
      <rect y="20" width="704" height="600" rx="34" className="fill-board-edge" />
      <rect x="12" y="12" width="680" height="584" rx="24" className="fill-hole" />
      {board.flatMap((cells, row) =>
        cells.map((disc, col) => {
          const falls = isLastMoveNew && row === lastRow && col === lastColumn;
          return (
            disc && (
              <g
                key={`${row} ${col}`}
                data-cell={`${row},${col}`}
                data-piece={disc}
                className={winning.length > 0 && !hasCell(winning, row, col) ? 'dimmed' : undefined}
                transform={`translate(${centre(col)} ${centre(row)})`}
              >
                <g
                  className={falls ? 'disc-fall' : undefined}
                  style={falls ? { ['--rows' as string]: row + 1 } : undefined}
                >
                  <DiscShape color={disc} />
                </g>
              </g>
            )
          );
        }),
      )}
      <path d={FACE} fillRule="evenodd" className="fill-board" />
      <g fill="none" className="stroke-white">
        {lastColumn !== undefined && winning.length === 0 && (
          <circle
            key={`${lastRow} ${lastColumn}`}
            cx={centre(lastColumn)}
            cy={centre(lastRow)}
            r="44"
            strokeWidth="3.5"
            className={isLastMoveNew ? 'after-move' : undefined}
          />
        )}
        {winning.map(([row, col]) => (
          <circle
            key={`${row} ${col}`}
            data-winning
            cx={centre(col)}
            cy={centre(row)}
            r="43"
            strokeWidth="8"
            className="winning"
          />
        ))}
      </g>
      {threats.map(([row, col]) => (
        <ThreatRing key={`${row} ${col}`} x={centre(col)} y={centre(row)} />
      ))}
      {marks.map(({ move, ...mark }) => (
        <MarkBadge key={move} {...mark} x={centre(move)} y={centre(landingRow(board, move))} />
      ))}
    </svg>
  );
}
