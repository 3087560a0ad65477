import { useEffect, useId, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  icon?: ReactNode;
  /** A screen reader reads the element with this id when the dialog opens. */
  describedBy?: string;
  /** While this is set, as during a save, Escape does not close the dialog. */
  isLocked?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * The dialog is open for as long as it is rendered. The browser traps focus inside it, and gives it back
 * afterwards.
 */
export function Modal({ title, icon, describedBy, isLocked = false, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // The focus goes to the first button, which in a long dialog would scroll its beginning out of view.
    dialog?.scrollTo(0, 0);
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      aria-describedby={describedBy}
      className="modal"
      onCancel={(event) => isLocked && event.preventDefault()}
      onClose={({ currentTarget: dialog }) => {
        if (dialog.open) return;
        // Browsers close a dialog on a second Escape even if it is refused, so a locked dialog is opened
        // again.
        if (isLocked) dialog.showModal();
        else onClose();
      }}
    >
      <div className="mb-4 flex items-center gap-3">
        {icon}
        <h2 id={titleId} className="min-w-0 text-xl">
          {title}
        </h2>
      </div>
      {children}
    </dialog>
  );
}

/**
 * These actions stay in view while a long form scrolls behind them. Whenever there is `news`, the form scrolls to its
 * end, where its notices are.
 */
export function PinnedActions({ news, children }: { news?: unknown; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const dialog = ref.current!.closest('dialog')!;
    if (news) dialog.scrollTo(0, dialog.scrollHeight);
  }, [news]);
  return (
    <div ref={ref} className="sticky -bottom-6 -mx-6 -mb-6 border-t border-line bg-surface px-6 pt-2 pb-4">
      <ModalActions>{children}</ModalActions>
    </div>
  );
}

export function ModalActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mt-1 flex flex-wrap justify-end gap-2 *:grow max-sm:*:px-3 sm:gap-3 sm:*:grow-0">
      {children}
    </div>
  );
}
