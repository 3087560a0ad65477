import { useRef, useState } from 'react';
import type {
  ComponentProps,
  KeyboardEvent as ReactKeyboardEvent,
  MouseEvent,
  PointerEvent,
  RefObject,
} from 'react';
import { latinDigits } from '../../protocol/text';
import { usePageKeys } from '../lib/page-keys';

interface Options {
  count: number;
  columns: number;
  /** Where the keyboard starts. */
  start?: number;
  ownsKeyboard?: boolean;
  /** Buttons with nothing under them, which the keyboard passes over. They come last in their row. */
  isEmpty?: (index: number) => boolean;
  /** On a board too large for a key to each button: whether number keys choose within the row that has focus. */
  numbersRow?: boolean;
  onChoose: (index: number) => void;
}

export interface Controls {
  group: { ref: RefObject<HTMLDivElement | null>; onKeyDown: (event: ReactKeyboardEvent) => void };
  button: (index: number) => ComponentProps<'button'>;
}

const PRIMARY_BUTTON = 1;

/** Another mouse button calls a drag off. Its press arrives as a move, and not as a `pointerdown`. */
export const isCalledOff = ({ pointerType, buttons }: PointerEvent): boolean =>
  pointerType === 'mouse' && buttons !== PRIMARY_BUTTON;

/** A finger that rests on the screen asks for the context menu too, and is still dragging. */
export const isFromMouse = ({ button, ctrlKey }: MouseEvent): boolean => button === 2 || ctrlKey;

/** Reads the key's place as well as its character, so that it works on Arabic and French layouts alike. */
function digitOf({ key, code, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): number {
  if (ctrlKey || metaKey || altKey || repeat) return 0;
  return Number(/^\d$/.exec(latinDigits(key))?.[0] ?? /^Digit(\d)$/.exec(code)?.[1] ?? 0);
}

/**
 * A board's buttons as one tab stop: arrows move between them, always left to right.
 * Where there is a number key for every button, those play too.
 */
export function useBoardControls({
  count,
  columns,
  start = count <= 9 ? Math.floor(count / 2) : 0,
  ownsKeyboard,
  isEmpty = () => false,
  numbersRow = false,
  onChoose,
}: Options): Controls {
  const ref = useRef<HTMLDivElement>(null);
  const hasNumberKeys = count <= 9;
  const [current, setCurrent] = useState(start);
  const filled = Array.from({ length: count }, (_, index) => index).filter((index) => !isEmpty(index));
  const tabStop = isEmpty(current) ? (filled[0] ?? current) : current;
  const rowStart = current - (current % columns);

  usePageKeys((event) => {
    const target = event.target as Element;
    const isOurs = ownsKeyboard
      ? !target.closest('input, textarea, .modal, header, footer')
      : ref.current?.contains(target);
    const digit = digitOf(event);
    const [first, keys] = hasNumberKeys ? [0, count] : [rowStart, numbersRow ? columns : 0];
    if (!isOurs || digit < 1 || digit > keys) return;
    event.preventDefault();
    onChoose(first + digit - 1);
  });

  function onKeyDown(event: ReactKeyboardEvent): void {
    const rowOf = (index: number): number => Math.floor(index / columns);
    /** The same column of the row that this button is in, or as near as that row goes. */
    const lineUp = (other?: number): number | undefined =>
      other === undefined
        ? other
        : filled.findLast((index) => rowOf(index) === rowOf(other) && index % columns <= current % columns);
    const targets: Record<string, number | undefined> = {
      ArrowLeft: filled.findLast((index) => index < current && index >= rowStart),
      ArrowRight: filled.find((index) => index > current && index < rowStart + columns),
      ArrowUp: lineUp(filled.findLast((index) => index < rowStart)),
      ArrowDown: lineUp(filled.find((index) => index >= rowStart + columns)),
      Home: filled[0],
      End: filled.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    ref.current?.querySelectorAll('button')[targets[event.key] ?? current]?.focus();
  }

  return {
    group: { ref, onKeyDown },
    button: (index) => ({
      type: 'button',
      tabIndex: index === tabStop ? 0 : -1,
      onFocus: () => setCurrent(index),
      // The second half of a double click would be the next player's move.
      onClick: ({ detail }) => detail < 2 && onChoose(index),
    }),
  };
}
