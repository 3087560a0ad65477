import { useEffect, useEffectEvent, useRef } from 'react';

export function useOnChange<T>(value: T, onChange: (before: T) => void): void {
  const previous = useRef(value);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    if (previous.current !== value) changed(previous.current);
    previous.current = value;
  }, [value]);
}
