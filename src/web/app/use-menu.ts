import { useEffect, useRef, useState } from 'react';
import type { RefObject } from 'react';

interface Menu<Box> {
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
  /** A tap or the focus outside this closes the menu. */
  box: RefObject<Box | null>;
  /** Escape gives the focus back to this. */
  button: RefObject<HTMLButtonElement | null>;
}

export function useMenu<Box extends HTMLElement>(): Menu<Box> {
  const [isOpen, setOpen] = useState(false);
  const box = useRef<Box>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!box.current?.contains(target as Node)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    };
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    document.addEventListener('keydown', closeOnEscape, listening);
    return () => listening.abort();
  }, [isOpen]);

  return { isOpen, setOpen, box, button };
}
