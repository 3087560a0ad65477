import { useEffect, useState } from 'react';
import type { RefObject } from 'react';

/**
 * While `isWanted` and the box is scrolled behind the header or above it, returns the height that the box must keep
 * once its content is pinned. CSS's `sticky` is not enough: it lets go where the box's parent ends.
 */
export function usePinned(box: RefObject<HTMLElement | null>, isWanted: boolean): number | undefined {
  const [height, setHeight] = useState<number>();
  useEffect(() => {
    if (!isWanted) return;
    const measure = (): void => {
      const place = box.current?.getBoundingClientRect();
      const edge = document.querySelector('header')?.offsetHeight ?? 0;
      setHeight(place && Math.round(place.top) < edge ? place.height : undefined);
    };
    const listening = new AbortController();
    window.addEventListener('scroll', measure, listening);
    window.addEventListener('resize', measure, listening);
    measure();
    return () => {
      listening.abort();
      setHeight(undefined);
    };
  }, [box, isWanted]);
  return height;
}
