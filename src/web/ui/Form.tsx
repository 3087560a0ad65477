import { createContext, use, useEffect, useRef, useState } from 'react';
import type { ReactNode, SubmitEvent } from 'react';
import { Spinner } from './Loading';

const Busy = createContext(false);

interface Props {
  /** The handler gets a function that reads a field by name. The form is busy until this settles. */
  onSubmit: (field: (name: string) => string) => void | Promise<void>;
  children: ReactNode;
}

export function Form({ onSubmit, children }: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);

  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (isBusy || document.activeElement !== form.current) return;
    form.current?.querySelector<HTMLElement>('[type=submit]')?.focus({ preventScroll: true });
  }, [isBusy]);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const values = new FormData(event.currentTarget);
    // A button that is disabled while it has the focus would drop it.
    if (document.activeElement?.matches('[type=submit]')) event.currentTarget.focus({ preventScroll: true });
    setBusy(true);
    try {
      await onSubmit((name) => (values.get(name) as string | null) ?? '');
    } finally {
      setBusy(false);
    }
  }

  return (
    <form
      ref={form}
      method="post"
      noValidate
      tabIndex={-1}
      className="flex min-w-0 flex-col gap-4 outline-none"
      onSubmit={(event) => void submit(event)}
    >
      <Busy value={isBusy}>{children}</Busy>
    </form>
  );
}

interface SubmitProps {
  busyText?: string;
  disabled?: boolean;
  isDangerous?: boolean;
  /** Set this when another form has the page's main action. */
  isQuiet?: boolean;
  children: ReactNode;
}

export function Submit({
  busyText,
  disabled = false,
  isDangerous = false,
  isQuiet = false,
  children,
}: SubmitProps): ReactNode {
  const isBusy = use(Busy);
  return (
    <button
      type="submit"
      disabled={disabled || isBusy}
      className={`btn ${isDangerous ? 'btn-danger' : isQuiet ? 'border-brand text-brand' : 'btn-primary'}`}
    >
      {isBusy && <Spinner />}
      {isBusy && busyText ? busyText : children}
    </button>
  );
}
