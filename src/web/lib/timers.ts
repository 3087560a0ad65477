import { useEffect, useEffectEvent, useState } from 'react';

/** Calls back once, `delay` ms after it stops being null, unless the component goes first. A new `key` starts it afresh. */
export function useDelay(delay: number | null, callback: () => void, key?: unknown): void {
  const onElapsed = useEffectEvent(callback);
  useEffect(() => {
    if (delay === null) return;
    const timer = setTimeout(onElapsed, delay);
    return () => clearTimeout(timer);
  }, [delay, key]);
}

/** The whole seconds left of `ms`, counted from `since` on the `performance.now()` clock. Null stays null. */
export function useCountdown(ms: number | null, since: number): number | null {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (ms === null) return;
    let timer: number;
    const update = (): void => {
      const instant = performance.now();
      const left = since + ms - instant;
      setNow(instant);
      if (left > 0) timer = window.setTimeout(update, Math.ceil(left % 1000) || 1000);
    };
    timer = window.setTimeout(update);
    return () => clearTimeout(timer);
  }, [ms, since]);
  return ms === null ? null : Math.max(0, Math.ceil((ms - Math.max(0, now - since)) / 1000));
}
