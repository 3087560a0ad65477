import { useRef } from 'react';
import type { ComponentProps, PointerEvent } from 'react';
import { SIDE, canExtend } from '../../../games/words/tiles';
import type { Path } from '../../../games/words/tiles';
import { isDragCancelled, isFromMouse } from '../controls';

/**
 * A drag enters a tile only within this share of a tile from its middle, so that a diagonal drag misses the
 * two tiles beside it.
 */
const REACH = 0.42;
/** A quick swipe reports few points, so the way between them is walked in steps of this length. */
const STEP = 0.15;

type Point = readonly [x: number, y: number];

/**
 * Tapping the last tile removes it, tapping an earlier one goes back to it, and tapping one out of reach
 * starts a new path.
 */
function afterTap(path: Path, tile: number): Path {
  if (tile === path.at(-1)) return path.slice(0, -1);
  if (path.includes(tile)) return path.slice(0, path.indexOf(tile) + 1);
  if (canExtend(path, tile)) return [...path, tile];
  // A tile that touches the last one can be refused only because the path is full.
  const touchesLast = canExtend(path.slice(-1), tile);
  return touchesLast ? path : [tile];
}

function afterPassing(path: Path, [x, y]: Point): Path {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isOnGrid = Math.min(column, row) >= 0 && Math.max(column, row) < SIDE;
  if (!isOnGrid || Math.hypot(x - column - 0.5, y - row - 0.5) > REACH) return path;
  const tile = row * SIDE + column;
  if (tile === path.at(-2)) return path.slice(0, -1);
  return canExtend(path, tile) ? [...path, tile] : path;
}

/**
 * Returns the handlers for a tile's button, whose parent must cover exactly the tiles. Taps arrive as clicks,
 * so a keyboard makes them too.
 */
export function useTrace(
  path: Path,
  onPath: (path: Path) => void,
  onLetGo?: (path: Path) => void,
): (tile: number) => ComponentProps<'button'> {
  const press = useRef<{ id: number; at: Point; path: Path; isDrag: boolean } | null>(null);
  const wasDrag = useRef(false);

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.parentElement!.getBoundingClientRect();
    return [(SIDE * (clientX - left)) / width, (SIDE * (clientY - top)) / height];
  }

  function cancel(): void {
    press.current = null;
    // The main button is still down, and its release must not count as a tap.
    wasDrag.current = true;
    onPath([]);
  }

  return (tile) => ({
    // The board takes no focus from a mouse, so that Enter plays the word rather than press a tile.
    onMouseDown: (event) => event.preventDefault(),
    onPointerDown(event) {
      wasDrag.current = false;
      if (event.button !== 0 || !event.isPrimary) return;
      const from = tile === path.at(-1) ? path : [tile];
      press.current = { id: event.pointerId, at: pointOf(event), path: from, isDrag: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const held = press.current;
      if (held?.id !== event.pointerId) return;
      if (isDragCancelled(event)) return cancel();
      const [x0, y0] = held.at;
      const [x, y] = pointOf(event);
      const before = held.path;
      const steps = Math.ceil(Math.hypot(x - x0, y - y0) / STEP);
      for (let step = 1; step <= steps; step++)
        held.path = afterPassing(held.path, [x0 + ((x - x0) * step) / steps, y0 + ((y - y0) * step) / steps]);
      held.at = [x, y];
      if (held.path === before) return;
      held.isDrag = true;
      onPath(held.path);
    },
    onPointerUp({ pointerId }) {
      const held = press.current;
      if (held?.id !== pointerId) return;
      press.current = null;
      wasDrag.current = held.isDrag;
      if (held.isDrag) onLetGo?.(held.path);
    },
    onContextMenu(event) {
      if (!isFromMouse(event)) return;
      event.preventDefault();
      cancel();
    },
    onPointerCancel: () => (press.current = null),
    onClick({ detail }) {
      // A drag ends with a click too. A click from the keyboard has a `detail` of 0.
      const endsDrag = detail > 0 && wasDrag.current;
      if (!endsDrag) onPath(afterTap(path, tile));
    },
  });
}
