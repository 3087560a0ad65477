import { useEffect, useEffectEvent } from 'react';

/** Hears of a text or a file that is pasted or dropped on the page. Text that is meant for a field is left to it. */
export function useHandedOver(onSource: (source: string | File) => void): void {
  const onLatest = useEffectEvent(onSource);
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null): void {
      const isInField = (event.target as Element).closest?.('input, textarea');
      const source = data?.files[0] ?? (isInField ? undefined : data?.getData('text'));
      if (!source || event.defaultPrevented) return;
      event.preventDefault();
      onLatest(source);
    }
    const listening = new AbortController();
    document.addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), listening);
    // Unless this is prevented, the browser leaves the page to show the file.
    document.addEventListener('dragover', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, []);
}
