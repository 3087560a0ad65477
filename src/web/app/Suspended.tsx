import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { OwnSuspension } from '../../protocol/http/call';
import { formatDateAndTime } from '../lib/format';
import { useLanguage, useTranslation } from '../lib/i18n';
import { suspension } from '../lib/session';
import { useSettings } from '../lib/site';
import { savedForTab } from '../lib/storage';
import { Modal, ModalActions } from '../ui/Modal';
import { Quote } from '../ui/Quote';
import { toast } from '../ui/toasts';
import { DataActions, DeleteForm } from './SuspendedData';

function close(): void {
  savedForTab.remove('suspension');
  suspension.set(null);
}

/** This dialog is shown wherever the player is when their login ends, and whenever they try another. */
export default function Suspended({
  reason,
  until,
  dataToken,
  isGuest,
  hasPassword,
}: OwnSuspension): ReactNode {
  const { t } = useTranslation('layout');
  const language = useLanguage();
  const { contactEmail } = useSettings();
  const [isDeleting, setDeleting] = useState(false);

  // A guest cannot log in to see this again, so it has to outlast a reload.
  useEffect(() => {
    if (isGuest) savedForTab.set('suspension', JSON.stringify({ reason, until, dataToken, isGuest }));
  }, [reason, until, dataToken, isGuest]);

  function onDeleted(): void {
    close();
    toast(t('suspended.deleted'));
  }

  if (dataToken && isDeleting)
    return (
      <Modal key="delete" title={t('suspended.deleteTitle')} onClose={() => setDeleting(false)}>
        <DeleteForm
          token={dataToken}
          hasPassword={hasPassword}
          onDeleted={onDeleted}
          onCancel={() => setDeleting(false)}
        />
      </Modal>
    );
  return (
    <Modal title={t('suspended.title')} describedBy="suspension" onClose={close}>
      <div id="suspension" className="mb-4 grid grid-cols-1 gap-3">
        <p>
          {/* A guest has lost their only login, so no date would bring them back. */}
          {until && !isGuest
            ? t('suspended.until', { when: formatDateAndTime(language, until) })
            : t('suspended.forGood')}
        </p>
        {reason && <Quote>{reason}</Quote>}
        {contactEmail && (
          <p className="text-sm wrap-anywhere text-muted">
            {t('suspended.contact', { email: contactEmail })}
          </p>
        )}
        {(dataToken || !isGuest) && (
          <p className="text-sm text-muted">
            {t(`suspended.data.${isGuest ? 'guest' : dataToken ? 'member' : 'logIn'}`)}
          </p>
        )}
        {dataToken && <DataActions token={dataToken} onDelete={() => setDeleting(true)} />}
      </div>
      <ModalActions>
        <button type="button" className="btn btn-primary" onClick={close}>
          {t('common:ok')}
        </button>
      </ModalActions>
    </Modal>
  );
}
