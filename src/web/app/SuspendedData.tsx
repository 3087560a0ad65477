// What a suspended player can still do. They have no login, so these calls carry the token that came with the news.
import { useState } from 'react';
import type { ReactNode } from 'react';
import { SECOND } from '../../protocol/constants';
import type { CallReply } from '../../protocol/http';
import { ApiError, isApiError, sendWithToken } from '../lib/api';
import { describeFailure } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { saveExport } from '../lib/save-export';
import { useDelay } from '../lib/timers';
import { Form, Submit } from '../ui/Form';
import { ModalActions } from '../ui/Modal';
import { Notice } from '../ui/Notice';
import { PupilsFate, fateIn } from '../ui/PupilsFate';
import { CodeField, PasswordField } from '../ui/SecretFields';

function Failure({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('layout');
  if (!error) return null;
  const lines = isApiError(error, 'UNAUTHORIZED')
    ? [t('suspended.lapsed')]
    : describeFailure(t, error, t('common:crash'));
  return <Notice tone="bad">{lines.join(' ')}</Notice>;
}

export function DataActions({ token, onDelete }: { token: string; onDelete: () => void }): ReactNode {
  const { t } = useTranslation('layout');
  const [error, setError] = useState<unknown>();

  function download(): void {
    setError(undefined);
    sendWithToken('GET /users/export', {}, token).then(saveExport, setError);
  }

  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow">
        <button type="button" className="btn btn-small text-sm" onClick={download}>
          {t('suspended.export')}
        </button>
        <button type="button" className="btn btn-small text-sm text-bad" onClick={onDelete}>
          {t('suspended.delete')}
        </button>
      </div>
      <Failure error={error} />
    </>
  );
}

interface DeleteProps {
  token: string;
  hasPassword: boolean;
  onDeleted: () => void;
  onCancel: () => void;
}

export function DeleteForm({ token, hasPassword, onDeleted, onCancel }: DeleteProps): ReactNode {
  const { t } = useTranslation('layout');
  const [error, setError] = useState<unknown>();
  const [needsCode, setNeedsCode] = useState(false);
  const [isSending, setSending] = useState(false);
  // A guest has no password to type, so a double tap on the button that led here must not reach the one that deletes.
  const [isSettled, setSettled] = useState(false);
  useDelay(SECOND, () => setSettled(true));

  const [classes, setClasses] = useState<CallReply<'GET /classes'>>([]);
  async function readClasses(): Promise<void> {
    const taught = (await sendWithToken('GET /classes', {}, token).catch(() => [])) as typeof classes;
    setClasses(taught.filter(({ needsYou }) => needsYou));
  }

  async function erase(field: (name: string) => string): Promise<void> {
    setSending(true);
    try {
      await sendWithToken(
        'POST /users/delete',
        { body: { password: field('current'), code: field('code'), pupils: fateIn(field) } },
        token,
      );
      onDeleted();
    } catch (failure) {
      if (isApiError(failure, 'CLASS_HAS_PUPILS')) await readClasses();
      if (isApiError(failure, 'SECOND_FACTOR_REQUIRED')) setNeedsCode(true);
      setError(isApiError(failure, 'NETWORK') ? new ApiError('UNCONFIRMED') : failure);
    }
    setSending(false);
  }

  return (
    <Form onSubmit={erase}>
      <p>{t('suspended.deleteWarning')}</p>
      {hasPassword && (
        <PasswordField name="current" label={t('suspended.password')} autoComplete="current-password" />
      )}
      {needsCode && <CodeField label={t('suspended.code')} />}
      <PupilsFate classes={classes} />
      <Failure error={error} />
      <ModalActions>
        <button type="button" disabled={isSending} className="btn" onClick={onCancel}>
          {t('common:cancel')}
        </button>
        <Submit isDangerous disabled={!isSettled}>
          {t('suspended.delete')}
        </Submit>
      </ModalActions>
    </Form>
  );
}
