import { useState } from 'react';
import type { ComponentProps, PointerEvent } from 'react';
import { nameOf } from '../../../games/chess/fen';
import type { Seat } from '../../../games/game';
import type { BoardProps } from '../kit';
import { squareUnder } from './geometry';

const RIGHT_BUTTON = 2;

interface Options {
  fen: string;
  viewer: Seat;
  /** If the page does not keep the shapes, they last until the position changes. */
  kept: BoardProps['sketch'];
  /** While this is set, a right click only cancels a selection or a premove. */
  isCancelling: boolean;
}

interface Sketch {
  shapes: readonly string[];
  /** These go on the element that covers the squares. */
  handlers: Pick<ComponentProps<'div'>, `onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`>;
}

interface Stroke {
  colour: string;
  from: string;
  isCancel: boolean;
}

function shapeOf({ colour, from, isCancel }: Stroke, to: string | undefined): string | undefined {
  if (to === from) return isCancel ? undefined : colour + from;
  return to && colour + from + to;
}

/** Dragging with the right button draws an arrow, and clicking with it marks a square. Drawing either again removes it. */
export function useSketch({ fen, viewer, kept, isCancelling }: Options): Sketch {
  const [own, setOwn] = useState({ fen, shapes: [] as readonly string[] });
  const [stroke, setStroke] = useState<Stroke>();
  const [hovered, setHovered] = useState<string>();
  if (own.fen !== fen) setOwn({ fen, shapes: [] });
  const shapes = (kept ?? own).shapes ?? [];
  const set = kept?.set ?? ((all: string[]) => setOwn({ fen, shapes: all }));
  const apartFrom = (shape: string): string[] => shapes.filter((each) => each.slice(1) !== shape.slice(1));

  function squareOf({ currentTarget, clientX, clientY }: PointerEvent): string | undefined {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const square = squareUnder((800 * (clientX - left)) / width, (800 * (clientY - top)) / width, viewer);
    return square === undefined ? square : nameOf(square);
  }

  const preview = stroke && shapeOf(stroke, hovered);
  return {
    shapes: preview ? [...apartFrom(preview), preview] : shapes,
    handlers: {
      onPointerDown(event) {
        const from = squareOf(event);
        if (!from || (event.button !== RIGHT_BUTTON && !kept?.isDrawing)) {
          // Shapes that the page keeps are somebody's notes, which a move must not wipe.
          if (!kept && shapes.length > 0) set([]);
          return;
        }
        (event.target as Element).setPointerCapture(event.pointerId);
        setStroke({ colour: event.shiftKey ? 'R' : event.altKey ? 'B' : 'G', from, isCancel: isCancelling });
        setHovered(from);
      },
      onPointerMove: (event) => stroke && setHovered(squareOf(event)),
      onPointerUp(event) {
        // A quick drag ends before its last movement is drawn, so the square is read again here.
        const drawn = stroke && shapeOf(stroke, squareOf(event));
        if (drawn) set(shapes.includes(drawn) ? apartFrom(drawn) : [...apartFrom(drawn), drawn]);
        setStroke(undefined);
      },
      onPointerCancel: () => setStroke(undefined),
    },
  };
}
