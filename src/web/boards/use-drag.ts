import { useRef, useState } from 'react';
import type { ComponentProps, PointerEvent, RefObject } from 'react';
import { isDragCancelled, isFromMouse } from './controls';

/** A press that wanders less than this many pixels is a tap. */
const TAP_TOLERANCE = 6;

interface Options {
  /** This is the width and height of the buttons' area, in the units of the drawing. */
  size: readonly [number, number];
  placeAt: (x: number, y: number) => number | undefined;
  canLift: (place: number) => boolean;
  onLift?: (place: number) => void;
  /** `to` is undefined off the board. */
  onDrop: (from: number, to: number | undefined) => void;
  onTap: (place: number) => void;
  /** This is called on a right click, whether or not a piece is being dragged. */
  onCancel?: () => void;
}

interface Drag {
  held: number | undefined;
  heldRef: RefObject<SVGGElement | null>;
  /** These go on a place's button, whose parent must cover exactly the area of `size`. */
  handlers: (place: number) => ComponentProps<'button'>;
}

/** Taps arrive as clicks, so that a keyboard and a screen reader make them too. */
export function useDrag({ size, placeAt, canLift, onLift, onDrop, onTap, onCancel }: Options): Drag {
  const heldRef = useRef<SVGGElement>(null);
  const press = useRef<{ id: number; x: number; y: number; isDrag: boolean } | null>(null);
  const wasDrag = useRef(false);
  const [held, setHeld] = useState<number>();

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): [number, number] {
    const { left, top, width, height } = currentTarget.parentElement!.getBoundingClientRect();
    return [(size[0] * (clientX - left)) / width, (size[1] * (clientY - top)) / height];
  }

  function release(): void {
    press.current = null;
    setHeld(undefined);
  }

  function cancel(): void {
    release();
    // The main button is still down, and its release must not count as a tap.
    wasDrag.current = true;
    onCancel?.();
  }

  const handlers: Drag['handlers'] = (place) => ({
    // The board takes no focus from a mouse, so that the arrow keys go on stepping through the moves.
    onMouseDown: (event) => event.preventDefault(),
    onPointerDown({ button, isPrimary, pointerId, clientX, clientY, currentTarget }) {
      wasDrag.current = false;
      if (button !== 0 || !isPrimary || !canLift(place)) return;
      press.current = { id: pointerId, x: clientX, y: clientY, isDrag: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove(event) {
      const start = press.current;
      if (start?.id !== event.pointerId) return;
      if (isDragCancelled(event)) return cancel();
      if (!start.isDrag && Math.hypot(event.clientX - start.x, event.clientY - start.y) < TAP_TOLERANCE)
        return;
      // The element is moved directly, since rendering the whole board at every step would lag on a slow
      // phone.
      heldRef.current?.setAttribute('transform', `translate(${pointOf(event).join(' ')})`);
      if (start.isDrag) return;
      start.isDrag = true;
      setHeld(place);
      onLift?.(place);
    },
    onPointerUp(event) {
      if (press.current?.id !== event.pointerId) return;
      wasDrag.current = press.current.isDrag;
      release();
      if (wasDrag.current) onDrop(place, placeAt(...pointOf(event)));
    },
    onContextMenu(event) {
      if (!isFromMouse(event)) return;
      event.preventDefault();
      cancel();
    },
    onPointerCancel: release,
    onClick({ detail }) {
      // A drag ends with a click too. A click from the keyboard has a `detail` of 0.
      const endsDrag = detail > 0 && wasDrag.current;
      if (!endsDrag) onTap(place);
    },
  });

  // The opponent may capture the piece while it is being dragged.
  return { held: held !== undefined && canLift(held) ? held : undefined, heldRef, handlers };
}
