import type { ReactNode } from 'react';
import type { Grid } from '../../games/grid';
import { useTranslation } from '../lib/i18n';
import { BoardFrame } from './BoardFrame';
import { useBoardControls } from './controls';
import { GridTable } from './GridTable';
import type { BoardProps } from './kit';

interface Props extends BoardProps<Grid, number> {
  /** This namespace holds the board's name, and the names of its rows, columns and cells. */
  namespace: string;
  drawing: ReactNode;
  /** Each move has a button. They are numbered from 0, and stand in rows as wide as the grid. */
  moves: readonly number[];
  labelOf: (move: number) => string;
  /** These classes lay the buttons over the drawing. */
  area: string;
  buttonClass: string;
  /** This is drawn in each legal move's button, to show the piece that would be played. */
  preview: ReactNode;
}

/** This is the board of any game in which a move adds one piece to a grid, such as Connect 4 or XO. */
export function GridBoard(props: Props): ReactNode {
  const { position, legalMoves, namespace, moves } = props;
  const { t } = useTranslation(namespace);
  const { group, button } = useBoardControls({
    count: moves.length,
    columns: position[0]!.length,
    ownsKeyboard: props.ownsKeyboard,
    ply: position.flat().filter(Boolean).length,
    onChoose: props.onMove,
  });

  return (
    <BoardFrame
      label={t(`${namespace}:board`)}
      drawing={props.drawing}
      group={group}
      area={props.area}
      reading={<GridTable grid={position} namespace={namespace} />}
    >
      {moves.map((move) => {
        const isLegal = legalMoves.includes(move);
        return (
          <button
            key={move}
            {...button(move)}
            aria-label={props.labelOf(move)}
            aria-disabled={!isLegal}
            className={`group outline-white -outline-offset-2 aria-disabled:cursor-default ${props.buttonClass}`}
          >
            {isLegal && props.preview}
          </button>
        );
      })}
    </BoardFrame>
  );
}
