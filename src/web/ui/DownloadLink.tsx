import { useState } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { ApiError, apiUrl, call } from '../lib/api';
import { describeFailure } from '../lib/failure';
import { fetchWithRetry } from '../lib/http';
import { useTranslation } from '../lib/i18n';
import { saveFile } from '../lib/save-file';
import { useUser } from '../lib/session';
import { saved } from '../lib/storage';
import { Spinner } from './Loading';
import { toast } from './toasts';

async function fetchAsUser(path: string): Promise<Blob> {
  // An open call treats an expired token as a visitor's, so the token is renewed first.
  await call('GET /auth/me');
  const headers = { Authorization: `Bearer ${saved.get('accessToken')}` };
  const response = await fetchWithRetry(apiUrl(path), { headers });
  if (!response.ok) throw new ApiError(((await response.json()) as Pick<ApiError, 'code'>).code);
  return response.blob();
}

interface Props {
  /** Below `/api`. */
  path: string;
  fileName: string;
  className: string;
  children: ReactNode;
}

/** A link to a file whose contents depend on who asks. A plain link would always ask as a visitor. */
export function DownloadLink({ path, fileName, className, children }: Props): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  const [isBusy, setBusy] = useState(false);

  async function download(event: MouseEvent): Promise<void> {
    if (!user) return;
    event.preventDefault();
    // The second half of a double click may come after a small file has already been saved.
    if (isBusy || event.detail > 1) return;
    setBusy(true);
    try {
      saveFile(fileName, await fetchAsUser(path));
    } catch (error) {
      toast(describeFailure(t, error, t('common:errors.NETWORK')).join(' '), 'bad');
    }
    setBusy(false);
  }

  return (
    <a
      href={apiUrl(path)}
      download
      className={className}
      aria-busy={isBusy}
      onClick={(event) => void download(event)}
    >
      {isBusy && <Spinner />}
      {children}
    </a>
  );
}
