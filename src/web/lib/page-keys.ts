import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears keys pressed anywhere on the page, from before the first paint, so that none pressed at a board on show is lost. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  const onLatest = useEffectEvent(onKey);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onLatest(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
