import { createContext, use, useState } from 'react';
import type { ReactNode, SubmitEvent } from 'react';
import { Spinner } from './Loading';

const Busy = createContext(false);

interface Props {
  /** Gets a reader for the form's fields by name. The form is busy until this settles. */
  onSubmit: (field: (name: string) => string) => void | Promise<void>;
  children: ReactNode;
}

export function Form({ onSubmit, children }: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const values = new FormData(event.currentTarget);
    setBusy(true);
    try {
      await onSubmit((name) => (values.get(name) as string | null) ?? '');
    } finally {
      setBusy(false);
    }
  }

  return (
    <form method="post" noValidate className="grid gap-4" onSubmit={(event) => void submit(event)}>
      <Busy value={isBusy}>{children}</Busy>
    </form>
  );
}

interface SubmitProps {
  busyText?: string;
  disabled?: boolean;
  isDangerous?: boolean;
  children: ReactNode;
}

export function Submit({
  busyText,
  disabled = false,
  isDangerous = false,
  children,
}: SubmitProps): ReactNode {
  const isBusy = use(Busy);
  return (
    <button
      type="submit"
      disabled={disabled || isBusy}
      className={`btn ${isDangerous ? 'btn-danger' : 'btn-primary'}`}
    >
      {isBusy && <Spinner />}
      {isBusy && busyText ? busyText : children}
    </button>
  );
}
