import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Suspension } from '../../protocol/errors';
import { formatDateAndTime } from '../lib/format';
import { useLanguage } from '../lib/i18n';
import { suspension } from '../lib/session';
import { useSettings } from '../lib/site';
import { Modal, ModalActions } from '../ui/Modal';
import { Quote } from '../ui/Quote';

/** Shown wherever the player is when their login ends, and whenever they try another. */
export default function Suspended({ reason, until }: Suspension): ReactNode {
  const { t } = useTranslation('layout');
  const language = useLanguage();
  const { contactEmail } = useSettings();
  const close = (): void => suspension.set(null);
  return (
    <Modal title={t('suspended.title')} describedBy="suspension" onClose={close}>
      <div id="suspension" className="mb-4 grid grid-cols-1 gap-3">
        <p>
          {until
            ? t('suspended.until', { when: formatDateAndTime(language, until) })
            : t('suspended.forGood')}
        </p>
        {reason && <Quote>{reason}</Quote>}
        {contactEmail && (
          <p className="text-sm wrap-anywhere text-muted">
            {t('suspended.contact', { email: contactEmail })}
          </p>
        )}
      </div>
      <ModalActions>
        <button type="button" className="btn btn-primary" onClick={close}>
          {t('common:ok')}
        </button>
      </ModalActions>
    </Modal>
  );
}
