import { useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { useDelay } from '../lib/timers';

/** This is longer than the gap in a double click. */
const IGNORE_PRESSES_FOR = 500;

type Props = ComponentProps<'button'> & {
  /** This names what a press would do. The button ignores presses for a moment after it changes. */
  meaning: string;
  /** Set this for a button that arrives with its page, and so has taken nothing's place. */
  isReadyAtFirst?: boolean;
};

/** A button that has just appeared, or changed its meaning, ignores a tap aimed at what was there before. */
export function SteadyButton({ meaning, isReadyAtFirst, onClick, ...button }: Props): ReactNode {
  const [settled, setSettled] = useState(isReadyAtFirst ? meaning : undefined);
  if (settled !== undefined && settled !== meaning) setSettled(undefined);
  useDelay(IGNORE_PRESSES_FOR, () => setSettled(meaning), meaning);
  const isReady = settled === meaning && !button['aria-disabled'];
  return (
    <button type="button" {...button} aria-disabled={!isReady} onClick={isReady ? onClick : undefined} />
  );
}
