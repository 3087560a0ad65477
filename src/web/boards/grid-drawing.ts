import type { Coordinates } from '../../games/game';
import type { Grid } from '../../games/grid';
import type { BoardProps } from './kit';

type Highlights = 'lastMove' | 'isLastMoveNew' | 'winning' | 'marks' | 'threats';

/** A grid's drawing takes the board's own props. A still picture needs only the position. */
export interface GridDrawingProps<Position extends Grid> extends Partial<
  Pick<BoardProps<Grid, number>, Highlights>
> {
  position: Position;
  className?: string;
}

export const hasCell = (cells: readonly Coordinates[], row: number, col: number): boolean =>
  cells.some((cell) => cell[0] === row && cell[1] === col);
