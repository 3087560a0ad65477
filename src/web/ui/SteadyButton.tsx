import { useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { useDelay } from '../lib/timers';

/** Longer than the gap in a double click. */
const SETTLING = 500;

type Props = ComponentProps<'button'> & {
  /** What a press would do. */
  meaning: string;
};

/** A button that has just appeared, or changed its meaning, ignores a tap aimed at what was there before. */
export function SteadyButton({ meaning, onClick, ...button }: Props): ReactNode {
  const [settled, setSettled] = useState<string>();
  if (settled !== undefined && settled !== meaning) setSettled(undefined);
  useDelay(SETTLING, () => setSettled(meaning), meaning);
  const isReady = settled === meaning && !button['aria-disabled'];
  return (
    <button type="button" {...button} aria-disabled={!isReady} onClick={isReady ? onClick : undefined} />
  );
}
