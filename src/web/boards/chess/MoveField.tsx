import { useRef, useState } from 'react';
import type { FormEvent, ReactNode } from 'react';
import { useDirection, useTranslation } from '../../lib/i18n';
import { latinDigits } from '../../../protocol/text';
import { announce } from '../../lib/announce';
import { usePageKeys } from '../../lib/page-keys';

interface Props {
  ownsKeyboard?: boolean;
  /** Returns why the move cannot be made, if it cannot. */
  onEnter: (text: string) => string | undefined;
}

/** On an Arabic layout a key stands for the Latin letter in its place, as the board's files are named in those. */
function letterOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (/^[a-z0]$/i.test(latinDigits(key))) return latinDigits(key);
  const letter = /^[ -~]+$/.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
  return shiftKey ? letter : letter?.toLowerCase();
}

/**
 * The field is hidden until it gets focus, or a letter is typed anywhere on the page. It stays at the board's
 * edge, because offers are answered just below.
 */
export function MoveField({ ownsKeyboard, onEnter }: Props): ReactNode {
  const { t } = useTranslation('chessBoard');
  const direction = useDirection();
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  usePageKeys((event) => {
    const field = input.current!;
    const target = event.target as Element;
    const letter = letterOf(event);
    const isOurs =
      target === field ||
      (ownsKeyboard && !target.closest('input, select, textarea, .modal, header, footer'));
    if (!letter || !isOurs) return;
    event.preventDefault();
    field.focus({ preventScroll: true });
    field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    setProblem(undefined);
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    const field = input.current!;
    if (field.value.trim() === '') return;
    const refusal = onEnter(latinDigits(field.value));
    setProblem(refusal);
    if (!refusal) {
      field.value = '';
      return;
    }
    announce(refusal);
    field.select();
  }

  return (
    <form
      className="pointer-events-none absolute end-0 -bottom-1.5 z-10 flex max-w-full flex-row-reverse items-end gap-2 opacity-0 focus-within:pointer-events-auto focus-within:opacity-100"
      onSubmit={submit}
    >
      <input
        ref={input}
        aria-label={t('typeMove')}
        aria-invalid={problem !== undefined}
        placeholder="Nf3"
        maxLength={16}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        className="h-11 w-28 shrink-0 rounded-xl border border-field bg-surface px-3 font-sans text-lg font-bold text-ink select-text"
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        onBlur={({ currentTarget }) => {
          currentTarget.value = '';
          setProblem(undefined);
        }}
      />
      {problem && (
        <p dir={direction} className="card rounded-xl px-3 py-1 text-sm font-bold text-bad">
          {problem}
        </p>
      )}
    </form>
  );
}
