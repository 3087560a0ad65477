import { useRef, useState } from 'react';
import type { ComponentProps, PointerEvent, RefObject } from 'react';
import type { Seat } from '../../../games/game';
import { isCalledOff, isFromMouse } from '../controls';
import { turned } from './geometry';

/** A press that wanders less than this many pixels is a tap. */
const SLACK = 6;

interface Options {
  viewer: Seat;
  canLift: (square: number) => boolean;
  onLift: (square: number) => void;
  /** `to` is undefined off the board. */
  onDrop: (from: number, to: number | undefined) => void;
  onTap: (square: number) => void;
  /** A right click, with or without a piece in hand. */
  onCallOff: () => void;
}

interface Drag {
  held: number | undefined;
  heldRef: RefObject<SVGGElement | null>;
  /** For a square's button, whose parent must cover exactly the squares. */
  handlers: (square: number) => ComponentProps<'button'>;
}

/** Taps arrive as clicks, so that a keyboard and a screen reader make them too. */
export function useDrag({ viewer, canLift, onLift, onDrop, onTap, onCallOff }: Options): Drag {
  const heldRef = useRef<SVGGElement>(null);
  const press = useRef<{ id: number; x: number; y: number; isDrag: boolean } | null>(null);
  const wasDrag = useRef(false);
  const [held, setHeld] = useState<number>();

  /** In squares from the top left. */
  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): number[] {
    const { left, top, width, height } = currentTarget.parentElement!.getBoundingClientRect();
    return [(8 * (clientX - left)) / width, (8 * (clientY - top)) / height];
  }

  function release(): void {
    press.current = null;
    setHeld(undefined);
  }

  function callOff(): void {
    release();
    // The first button has yet to come up, and that must not count as a tap.
    wasDrag.current = true;
    onCallOff();
  }

  const handlers: Drag['handlers'] = (square) => ({
    // The board takes no focus from a mouse, so that the arrow keys go on stepping through the moves.
    onMouseDown: (event) => event.preventDefault(),
    onPointerDown({ button, isPrimary, pointerId, clientX, clientY, currentTarget }) {
      wasDrag.current = false;
      if (button !== 0 || !isPrimary || !canLift(square)) return;
      press.current = { id: pointerId, x: clientX, y: clientY, isDrag: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove(event) {
      const start = press.current;
      if (start?.id !== event.pointerId) return;
      if (isCalledOff(event)) return callOff();
      if (!start.isDrag && Math.hypot(event.clientX - start.x, event.clientY - start.y) < SLACK) return;
      // Moved by hand, since drawing the whole board for every step would lag on a slow phone.
      heldRef.current?.setAttribute(
        'transform',
        `translate(${pointOf(event)
          .map((part) => part * 100)
          .join(' ')})`,
      );
      if (start.isDrag) return;
      start.isDrag = true;
      setHeld(square);
      onLift(square);
    },
    onPointerUp(event) {
      if (press.current?.id !== event.pointerId) return;
      wasDrag.current = press.current.isDrag;
      release();
      const [column = 0, row = 0] = pointOf(event).map(Math.floor);
      const isOnBoard = Math.min(column, row) >= 0 && Math.max(column, row) < 8;
      if (wasDrag.current) onDrop(square, isOnBoard ? turned(row * 8 + column, viewer) : undefined);
    },
    onContextMenu(event) {
      if (!isFromMouse(event)) return;
      event.preventDefault();
      callOff();
    },
    onPointerCancel: release,
    onClick: ({ detail }) => void ((detail > 0 && wasDrag.current) || onTap(square)),
  });

  // The other side may take the piece out of your hand.
  return { held: held !== undefined && canLift(held) ? held : undefined, heldRef, handlers };
}
