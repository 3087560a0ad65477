import { startTransition, useRef, useState } from 'react';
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
  /** The keyboard's focus starts on this button. */
  start?: number;
  ownsKeyboard?: boolean;
  /** The keyboard skips the buttons that have nothing under them. They must come last in their row. */
  isEmpty?: (index: number) => boolean;
  /**
   * If this is set, number keys choose within the row that has focus. It is for boards with more than nine
   * buttons.
   */
  numbersRow?: boolean;
  /** This is how many moves have been made. With it, a quick second click counts if it answers a reply. */
  ply?: number;
  onChoose: (index: number) => void;
  /** This is told which button a mouse or the keyboard is on, if any. */
  onAim?: (index: number | undefined) => void;
}

export interface Controls {
  group: { ref: RefObject<HTMLDivElement | null>; onKeyDown: (event: ReactKeyboardEvent) => void };
  button: (index: number) => ComponentProps<'button'>;
}

const PRIMARY_BUTTON = 1;

/** The computer can reply within a double click, but nobody reads a reply and answers it in fewer milliseconds than this. */
const QUICKEST_ANSWER = 250;

/** A finger is over something only while it presses it, so it aims at nothing. */
export const canHover = ({ pointerType }: PointerEvent): boolean => pointerType !== 'touch';

/**
 * Pressing another mouse button cancels a drag. That press arrives as a `pointermove`, not as a
 * `pointerdown`.
 */
export const isDragCancelled = ({ pointerType, buttons }: PointerEvent): boolean =>
  pointerType === 'mouse' && buttons !== PRIMARY_BUTTON;

/** A finger that rests on the screen also opens the context menu, but that must not cancel its drag. */
export const isFromMouse = ({ button, ctrlKey }: MouseEvent): boolean => button === 2 || ctrlKey;

/** Reads the key's place as well as its character, so that it works on Arabic and French layouts alike. */
export function digitOf({ key, code, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): number {
  if (ctrlKey || metaKey || altKey || repeat) return 0;
  return Number(/^\d$/.exec(latinDigits(key))?.[0] ?? /^Digit(\d)$/.exec(code)?.[1] ?? 0);
}

/**
 * Makes a board's buttons one tab stop. The arrow keys move between them, left to right in both languages. On
 * a board of up to nine buttons, the number keys play too.
 */
export function useBoardControls({
  count,
  columns,
  start = count <= 9 ? Math.floor(count / 2) : 0,
  ownsKeyboard,
  isEmpty = () => false,
  numbersRow = false,
  ply = 0,
  onChoose,
  onAim,
}: Options): Controls {
  const ref = useRef<HTMLDivElement>(null);
  const lastClick = useRef({ ply, timeStamp: 0 });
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
    /**
     * Finds the button in the row of `other` that is in the current column, or as near to it as that row
     * goes.
     */
    const sameColumn = (other?: number): number | undefined =>
      other === undefined
        ? other
        : filled.findLast((index) => rowOf(index) === rowOf(other) && index % columns <= current % columns);
    const targets: Record<string, number | undefined> = {
      ArrowLeft: filled.findLast((index) => index < current && index >= rowStart),
      ArrowRight: filled.find((index) => index > current && index < rowStart + columns),
      ArrowUp: sameColumn(filled.findLast((index) => index < rowStart)),
      ArrowDown: sameColumn(filled.find((index) => index >= rowStart + columns)),
      Home: filled[0],
      End: filled.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    ref.current?.querySelectorAll('button')[targets[event.key] ?? current]?.focus();
  }

  /** The second half of a double click would be the next player's move. */
  function onClick(index: number, { detail, timeStamp }: MouseEvent): void {
    const last = lastClick.current;
    const isAnswer = ply >= last.ply + 2 && timeStamp - last.timeStamp >= QUICKEST_ANSWER;
    if (detail > 1 && !isAnswer) return;
    lastClick.current = { ply, timeStamp };
    onChoose(index);
  }

  return {
    group: { ref, onKeyDown },
    button: (index) => ({
      type: 'button',
      tabIndex: index === tabStop ? 0 : -1,
      onFocus({ currentTarget }) {
        // A press gives focus just before it makes a move, which must not wait for the board to be drawn twice.
        if (currentTarget.matches(':active')) startTransition(() => setCurrent(index));
        else setCurrent(index);
        if (onAim && currentTarget.matches(':focus-visible')) onAim(index);
      },
      onClick: (event) => onClick(index, event),
      ...(onAim && {
        onPointerEnter: (event) => onAim(canHover(event) ? index : undefined),
        onPointerLeave: () => onAim(undefined),
        onBlur: () => onAim(undefined),
      }),
    }),
  };
}
