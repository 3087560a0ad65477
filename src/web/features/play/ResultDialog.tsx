import { useEffect, useEffectEvent, useId, useRef } from 'react';
import type { ReactNode } from 'react';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { playSound } from '../../lib/sound';
import type { Sound } from '../../lib/sound';
import { Spinner } from '../../ui/Loading';
import { SteadyButton } from '../../ui/SteadyButton';

interface Props {
  title: string;
  text: string;
  sound: Sound | null;
  again: { label: string; Icon: ReactNode; isBusy?: boolean; onClick: () => void };
  /** This is a second way to play on, beside the exit. */
  other?: { label: string; onClick: () => void };
  onExit?: () => void;
  /** The face goes before the title, and the prize after it. */
  face?: ReactNode;
  prize?: ReactNode;
  /** What the main button would answer, such as an offer of a rematch. */
  news?: string | null;
  more?: ReactNode;
  children?: ReactNode;
}

/** This dialog is not modal. It sits beside or below the board, so that nothing covers the final position. */
export function ResultDialog({
  title,
  text,
  sound,
  again,
  other,
  onExit,
  face,
  prize,
  news,
  more,
  children,
}: Props): ReactNode {
  const { t } = useTranslation('games');
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  const onShown = useEffectEvent(() => {
    ref.current?.focus({ preventScroll: true });
    if (sound) playSound(sound);
    // The move that ended the game is announced first.
    queueMicrotask(() => announce(`${title} ${text}`));
  });
  useEffect(() => onShown(), []);

  // The page may have been scrolled either way. The buttons come last, so they win where both do not fit.
  const heading = useRef<HTMLHeadingElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    heading.current?.scrollIntoView({ block: 'nearest' });
    buttons.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);

  return (
    <dialog
      open
      data-result
      ref={ref}
      tabIndex={-1}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text ${id}-details`}
      className="card rise static grid size-full grid-cols-1 content-center gap-2.5 rounded-2xl p-3 text-ink roomy:gap-3 roomy:p-6"
    >
      <div className={`flex items-center gap-3 ${face || prize ? '' : 'text-center'}`}>
        {face}
        <div className="min-w-0 grow">
          <h2 ref={heading} id={`${id}-title`} className="-scroll-mb-18 text-2xl roomy:text-3xl">
            {title}
          </h2>
          <p id={`${id}-text`} className="text-sm leading-snug text-muted roomy:text-base">
            {text}
          </p>
        </div>
        {prize}
      </div>
      <div id={`${id}-details`} className="grid grid-cols-1 gap-2 not-has-[>:not(:empty)]:hidden">
        {children}
      </div>
      <div ref={buttons} className="flex -scroll-mb-18 flex-wrap gap-2 *:grow">
        <SteadyButton
          meaning={again.label}
          disabled={again.isBusy}
          className={`btn btn-primary ${other ? 'w-full' : ''}`}
          onClick={again.onClick}
        >
          {again.isBusy ? <Spinner /> : again.Icon}
          {again.label}
        </SteadyButton>
        {other && (
          <SteadyButton
            meaning={other.label}
            disabled={again.isBusy}
            className="btn btn-small"
            onClick={other.onClick}
          >
            {other.label}
          </SteadyButton>
        )}
        {onExit && (
          <SteadyButton meaning="exit" className="btn btn-small" onClick={onExit}>
            {t('exit')}
          </SteadyButton>
        )}
        {/* The news goes below the buttons, so that they do not move under a finger. */}
        {news && <p className="w-full text-sm font-bold text-brand">{news}</p>}
      </div>
      {more}
    </dialog>
  );
}
