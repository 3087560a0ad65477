import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { logoPath } from '../../../protocol/logo';
import { ApiError, isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useSender } from '../../lib/use-sender';
import { Disc } from '../../ui/Disc';
import { Spinner } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { toast } from '../../ui/toasts';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { LARGEST_FILE, asSmallPng } from './logo-file';
import { showSettings } from './show-settings';

export function LogoChoice({ logo }: { logo: string | null }): ReactNode {
  const { t } = useTranslation('admin');
  const sender = useSender();
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');

  /** Without a file, this removes the logo. */
  async function change(file?: File): Promise<void> {
    if (isBusy) return;
    if (file && file.size > LARGEST_FILE) return setProblem(t('settings.logoTooLarge'));
    setProblem('');
    setBusy(true);
    try {
      const png = file && (await asSmallPng(file));
      showSettings(
        await (png ? sender.send('PUT /admin/logo', { body: { png } }) : sender.send('DELETE /admin/logo')),
      );
      toast(t('settings.saved'));
    } catch (error) {
      const isUnreadable = !(error instanceof ApiError) || isApiError(error, 'VALIDATION_FAILED');
      setProblem(
        isUnreadable
          ? t('settings.logoUnreadable')
          : describeFailure(t, error, t('common:saveFailed')).join(' '),
      );
    }
    setBusy(false);
  }

  return (
    <section className="card grid grid-cols-1 gap-3 p-4">
      <h2 className="text-xl">{t('settings.logo')}</h2>
      <div className="flex flex-wrap items-center gap-3">
        {logo ? (
          <img src={logoPath(logo, 'mark.png')} alt={t('settings.logo')} className="size-14 rounded-xl" />
        ) : (
          <Disc color="red" className="size-14" />
        )}
        <button type="button" className="btn btn-small" onClick={() => input.current?.click()}>
          {isBusy && <Spinner />}
          {t('settings.chooseLogo')}
        </button>
        {logo && (
          <button type="button" className="btn btn-small" onClick={() => void change()}>
            {t('settings.removeLogo')}
          </button>
        )}
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
        onChange={({ target }) => {
          if (target.files?.[0]) void change(target.files[0]);
          // The same file can then be chosen again.
          target.value = '';
        }}
      />
      <p className="text-sm text-muted">{t('settings.logoHint')}</p>
      {problem && <Notice tone="bad">{problem}</Notice>}
      <Unconfirmed sender={sender} />
    </section>
  );
}
