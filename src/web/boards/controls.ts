import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ComponentProps, KeyboardEvent as ReactKeyboardEvent, RefObject } from 'react';
import { latinDigits } from '../../protocol/text';

interface Options {
  count: number;
  columns: number;
  ownsKeyboard?: boolean;
  onChoose: (index: number) => void;
}

export interface Controls {
  group: { ref: RefObject<HTMLDivElement | null>; onKeyDown: (event: ReactKeyboardEvent) => void };
  button: (index: number) => ComponentProps<'button'>;
}

/** Reads the key's place as well as its character, so that it works on Arabic and French layouts alike. */
function digitOf({ key, code, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): number {
  if (ctrlKey || metaKey || altKey || repeat) return 0;
  return Number(/^\d$/.exec(latinDigits(key))?.[0] ?? /^Digit(\d)$/.exec(code)?.[1] ?? 0);
}

/**
 * A board's buttons as one tab stop: arrows move between them, always left to right.
 * Where there is a number key for every button, those play too.
 */
export function useBoardControls({ count, columns, ownsKeyboard, onChoose }: Options): Controls {
  const ref = useRef<HTMLDivElement>(null);
  const hasNumberKeys = count <= 9;
  const [current, setCurrent] = useState(hasNumberKeys ? Math.floor(count / 2) : 0);

  const onAnyKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    const isOurs = ownsKeyboard
      ? !target.closest('input, textarea, .modal, header, footer')
      : ref.current?.contains(target);
    const digit = digitOf(event);
    if (!hasNumberKeys || !isOurs || digit < 1 || digit > count) return;
    event.preventDefault();
    onChoose(digit - 1);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onAnyKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  function onKeyDown(event: ReactKeyboardEvent): void {
    const column = current % columns;
    const next = {
      ArrowLeft: column > 0 ? current - 1 : current,
      ArrowRight: column < columns - 1 ? current + 1 : current,
      ArrowUp: current - columns,
      ArrowDown: current + columns,
      Home: 0,
      End: count - 1,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    ref.current?.querySelectorAll('button')[next]?.focus();
  }

  return {
    group: { ref, onKeyDown },
    button: (index) => ({
      type: 'button',
      tabIndex: index === current ? 0 : -1,
      onFocus: () => setCurrent(index),
      onClick: () => onChoose(index),
    }),
  };
}
