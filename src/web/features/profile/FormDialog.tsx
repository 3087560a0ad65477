import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../../lib/failure';
import { Form, Submit } from '../../ui/Form';
import { Modal, ModalActions } from '../../ui/Modal';
import { Notice } from '../../ui/Notice';

type Fields = (name: string) => string;

interface Props {
  title: string;
  action: string;
  isDangerous?: boolean;
  /** The keys of the rules that the fields break. */
  check?: (field: Fields) => string[];
  save: (field: Fields) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

/** A failure is a note inside the form, which keeps what was typed so that it can be sent again. */
export function FormDialog({ title, action, isDangerous, check, save, onClose, children }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const [problems, setProblems] = useState<string[]>([]);

  async function submit(field: Fields): Promise<void> {
    const broken = check?.(field) ?? [];
    setProblems(broken.map((key) => t(`registration:${key}`)));
    if (broken.length > 0) return;
    try {
      await save(field);
      onClose();
    } catch (error) {
      setProblems(describeFailure(t, error, t('saveFailed')));
    }
  }

  return (
    <Modal title={title} onClose={onClose}>
      <Form onSubmit={submit}>
        {children}
        {problems.length > 0 && (
          <Notice tone="bad">
            {problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </Notice>
        )}
        <ModalActions>
          <button type="button" className="btn" onClick={onClose}>
            {t('common:cancel')}
          </button>
          <Submit isDangerous={isDangerous}>{action}</Submit>
        </ModalActions>
      </Form>
    </Modal>
  );
}
