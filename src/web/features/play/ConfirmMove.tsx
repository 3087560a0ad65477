import { Check, Undo2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { isUsingKeyboard } from '../../lib/input';
import type { Draft } from './own-move';

/** These buttons send a move that has been made on the board, or take it back. */
export function ConfirmMove({ draft }: { draft: Draft }): ReactNode {
  const { t } = useTranslation('games');
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The move itself is announced first.
    queueMicrotask(() => announce(t('days.confirmTitle')));
    if (!isUsingKeyboard()) return;
    const before = document.activeElement as HTMLElement;
    // The key that made the move is still being handled, and would press the button if it had the focus now.
    const timer = setTimeout(() => confirm.current?.focus({ preventScroll: true }));
    return () => {
      clearTimeout(timer);
      before.focus({ preventScroll: true });
    };
  }, [t]);
  return (
    <>
      <button
        type="button"
        aria-label={t('local.undo')}
        title={t('local.undo')}
        className="btn btn-icon border-field"
        onClick={draft.undo}
      >
        <Undo2 className="rtl:-scale-x-100" />
      </button>
      <button ref={confirm} type="button" className="btn btn-primary btn-small" onClick={draft.confirm}>
        <Check />
        {t('days.confirm')}
      </button>
    </>
  );
}
