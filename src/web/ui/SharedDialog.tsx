import { useEffect, useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { readDialogInput } from './dialog-input';
import type { OpenDialog } from './dialogs';
import { EmailField, Field } from './Field';
import { Form, Submit } from './Form';
import { Modal, PinnedActions } from './Modal';
import { TONES } from './Notice';

export function SharedDialog({
  tone,
  title,
  text,
  bullets,
  extra,
  confirm,
  isDangerous,
  input,
  close,
}: Omit<OpenDialog, 'id'>): ReactNode {
  const { t } = useTranslation();
  const [problem, setProblem] = useState<string>();
  const textId = useId();
  const { Icon, text: colour, tint } = TONES[tone];
  const Input = input?.type === 'email' ? EmailField : Field;

  // Cancel gets the focus in a dangerous dialog, so that pressing Enter cannot lose anything.
  const cancel = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isDangerous) cancel.current?.focus();
  }, [isDangerous]);

  function submit(field: (name: string) => string): void {
    if (!input) {
      close('');
      return;
    }
    const value = readDialogInput(input.type, field('answer'));
    if (value === null) setProblem(t(input.type === 'email' ? 'invalidEmail' : 'invalidUrl'));
    else close(value);
  }

  const icon = (
    <span className={`icon-tile ${colour} ${tint}`}>
      <Icon />
    </span>
  );
  return (
    <Modal title={title} icon={icon} describedBy={textId} onClose={() => close(null)}>
      <Form onSubmit={submit}>
        <div id={textId}>
          {text && <p className="whitespace-pre-line">{text}</p>}
          {bullets && (
            <ul className="grid list-disc gap-1 ps-5">
              {bullets.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
        </div>
        {extra}
        {input && <Input name="answer" dir="ltr" label={input.label} error={problem} />}
        <PinnedActions>
          {confirm && (
            <button ref={cancel} type="button" className="btn" onClick={() => close(null)}>
              {t('cancel')}
            </button>
          )}
          <Submit isDangerous={isDangerous}>{confirm ?? t('ok')}</Submit>
        </PinnedActions>
      </Form>
    </Modal>
  );
}
