import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { describeFailure, ruleKeys } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { useSender } from '../lib/use-sender';
import type { Sender } from '../lib/use-sender';
import { Form, Submit } from './Form';
import { Modal, PinnedActions } from './Modal';
import { Notice } from './Notice';
import { Unconfirmed } from './Unconfirmed';
import { failureNews } from './account-problems';
import { showDialog } from './dialogs';

type Fields = (name: string) => string;

interface Props {
  title: string;
  action: string;
  isDangerous?: boolean;
  /** The keys of the rules that the fields break. */
  check?: (field: Fields) => string[];
  save: (field: Fields, sender: Sender) => Promise<void>;
  onClose: () => void;
  /** In place of closing, when there is another step. */
  onSaved?: () => void;
  children: ReactNode;
}

/** A failure is a note inside the form, which keeps what was typed so that it can be sent again. */
export function FormDialog({
  title,
  action,
  isDangerous,
  check,
  save,
  onClose,
  onSaved = onClose,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const [problems, setProblems] = useState<string[]>([]);
  const [isSaving, setSaving] = useState(false);
  const sender = useSender();
  const closeButton = useRef<HTMLButtonElement>(null);
  // A save cannot be called back, so nothing offers to cancel it. Once it drags on, the dialog may be put away.
  const isLocked = isSaving && !sender.isUnconfirmed;

  async function submit(field: Fields): Promise<void> {
    const broken = check?.(field) ?? [];
    setProblems(broken.map((key) => t(ruleKeys(key))));
    if (broken.length > 0) return;
    setSaving(true);
    const isStillOpen = (): boolean => closeButton.current !== null;
    try {
      await save(field, sender);
      if (isStillOpen()) onSaved();
    } catch (error) {
      if (isStillOpen()) setProblems(describeFailure(t, error, t('common:saveFailed')));
      else void showDialog(failureNews(t, error, title, t('common:saveFailed')));
    }
    setSaving(false);
  }

  return (
    <Modal title={title} isLocked={isLocked} onClose={onClose}>
      <Form onSubmit={submit}>
        {children}
        {problems.length > 0 && (
          <Notice tone="bad">
            {problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </Notice>
        )}
        <Unconfirmed sender={sender} />
        <PinnedActions news={problems.length > 0 ? problems : sender.isUnconfirmed}>
          <button ref={closeButton} type="button" disabled={isLocked} className="btn" onClick={onClose}>
            {t(sender.isUnconfirmed ? 'common:close' : 'common:cancel')}
          </button>
          <Submit isDangerous={isDangerous}>{action}</Submit>
        </PinnedActions>
      </Form>
    </Modal>
  );
}
