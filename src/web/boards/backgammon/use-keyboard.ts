import { useEffect, useEffectEvent } from 'react';
import type { KeyboardEvent, RefObject } from 'react';
import { BAR } from '../../../games/backgammon/position';
import { isUsingKeyboard } from '../../lib/input';
import { digitOf, useBoardControls } from '../controls';
import type { Controls } from '../controls';

const TOP_ROW = [13, 14, 15, 16, 17, 18, BAR, 19, 20, 21, 22, 23, 24];
const BOTTOM_ROW = [12, 11, 10, 9, 8, 7, BAR, 6, 5, 4, 3, 2, 1];

/** Each row has a button for its twelve points, by the viewer's numbers, and one between them for the bar. */
export const CELLS = [...TOP_ROW, ...BOTTOM_ROW];

interface Options {
  root: RefObject<HTMLElement | null>;
  isForShow?: boolean;
  canPlay: boolean;
  stepsMade: number;
  onChoose: (cell: number) => void;
  onAim: (cell: number | undefined) => void;
  onDie: (cell: number, die: number) => void;
  onUndo: () => void;
}

/** Enter chooses a point, a number key plays that die from it, and Backspace undoes. `onKeyDown` goes on the root. */
export function useKeyboard(options: Options): Controls & { onKeyDown: (event: KeyboardEvent) => void } {
  const { root, isForShow, canPlay, stepsMade, onChoose, onAim, onDie, onUndo } = options;
  const controls = useBoardControls({ count: CELLS.length, columns: TOP_ROW.length, onChoose, onAim });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Backspace') onUndo();
    const die = digitOf(event.nativeEvent);
    if (die > 0) onDie([...controls.group.ref.current!.children].indexOf(event.target as Element), die);
  }

  // The keyboard follows the turn: to a checker that can move, and then to the button that confirms.
  const leadFocus = useEffectEvent(() => {
    const focused = document.activeElement!;
    const isOurs = focused === document.body || root.current!.contains(focused);
    if (isForShow || !isOurs || !isUsingKeyboard()) return;
    const find = (selector: string): HTMLElement | null => root.current!.querySelector(selector);
    const target =
      find('[data-confirm][aria-disabled="false"]') ??
      find('[data-source]:focus, [data-undo]:focus') ??
      find('[data-source]');
    (target ?? (focused === document.body ? find('[tabindex="0"]') : null))?.focus({ preventScroll: true });
  });
  useEffect(() => leadFocus(), [canPlay, stepsMade]);

  return { ...controls, onKeyDown };
}
