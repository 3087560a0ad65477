import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { kitOf } from '../boards';
import { useTranslation } from '../lib/i18n';
import { StepButtons } from './StepButtons';

interface Props {
  gameType: GameType;
  /** The start, then the position after each move. */
  positions: readonly unknown[];
  moves: readonly unknown[];
  /** The moves made in the position on show. */
  ply: number;
  /** What a review adds to a move. */
  remarkOn?: (ply: number) => ReactNode;
  /** A review speaks of the move about to be made, so that is the one to mark and to go to. */
  marksNext?: boolean;
  onStep: (ply: number) => void;
}

/** Every move, left to right in both languages: a strip on a phone, and two columns where there is room. */
export function Scoresheet({
  gameType,
  positions,
  moves,
  ply,
  remarkOn,
  marksNext,
  onStep,
}: Props): ReactNode {
  const { t } = useTranslation('games');
  const kit = kitOf(gameType);
  const marked = marksNext ? ply : ply - 1;
  const tabStop = Math.max(0, Math.min(marked, moves.length - 1));
  const list = useRef<HTMLOListElement>(null);
  // `scrollIntoView` would move the page as well.
  useEffect(() => {
    const box = list.current!;
    const item = box.querySelector<HTMLElement>('[tabindex="0"]');
    if (!item) return;
    if (box.contains(document.activeElement)) item.focus({ preventScroll: true });
    // It reports once at first, and again when a font, a review or a turned phone moves things.
    const observer = new ResizeObserver(() =>
      box.scrollTo(
        item.offsetLeft + (item.offsetWidth - box.clientWidth) / 2,
        item.offsetTop + (item.offsetHeight - box.clientHeight) / 2,
      ),
    );
    for (const part of [box, ...box.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [tabStop, moves.length]);

  return (
    <div dir="ltr" className="scoresheet card">
      <ol ref={list} aria-label={t('moves')}>
        {moves.map((move, at) => {
          const before = positions[at];
          const isSecond = kit.rules.turn(before) === 1;
          const number = kit.moveNumber?.(before);
          return (
            <li key={at} className={isSecond ? 'col-start-2' : ''}>
              {(!isSecond || at === 0) && (
                <span aria-hidden className="ps-2 text-xs text-muted wide:roomy:w-9">
                  {number}
                  {isSecond ? '…' : '.'}
                </span>
              )}
              <button
                type="button"
                tabIndex={at === tabStop ? 0 : -1}
                aria-current={at === marked}
                onClick={() => onStep(marksNext ? at : at + 1)}
              >
                <span aria-hidden className="flex items-center">
                  {kit.nameMove(move, before)}
                </span>
                <span className="sr-only">
                  {number}. {kit.sayMove(t, move, before)}
                </span>
                {remarkOn?.(at)}
              </button>
            </li>
          );
        })}
      </ol>
      <StepButtons isCompact ply={ply} last={moves.length} onStep={onStep} />
    </div>
  );
}
