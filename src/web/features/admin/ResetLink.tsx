import { Link2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { AdminAccount } from '../../../protocol/http';
import { reasonProblems } from '../../../protocol/moderation';
import { cleanName, isolate } from '../../../protocol/text';
import { useTranslation } from '../../lib/i18n';
import { refetchCall } from '../../lib/query';
import type { Sender } from '../../lib/use-sender';
import { CopyButton } from '../../ui/CopyButton';
import { FormDialog } from '../../ui/FormDialog';
import { TextArea } from '../../ui/TextArea';

/** An admin can make a link for a member who cannot log in, and whom no mail reaches. */
export function ResetLink({ account: { userId: id, fullName } }: { account: AdminAccount }): ReactNode {
  const { t } = useTranslation('admin');
  const [isOpen, setOpen] = useState(false);
  const [link, setLink] = useState('');

  async function make(field: (name: string) => string, { send, requestId }: Sender): Promise<void> {
    const body = { reason: field('reason'), requestId };
    setLink((await send('POST /admin/users/:id/reset-link', { params: { id }, body })).link);
    for (const list of ['GET /admin/users/:id', 'GET /admin/log'] as const) refetchCall(list);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <button type="button" className="btn btn-small text-sm" onClick={() => setOpen(true)}>
        {t('resetLink.action')}
      </button>
      <div role="status" className="grid grid-cols-1 gap-2 empty:absolute">
        {link && (
          <>
            <p className="text-sm">{t('resetLink.ready')}</p>
            <p dir="ltr" className="rounded-xl bg-sunken p-3 font-sans text-sm wrap-anywhere select-all">
              {link}
            </p>
            <CopyButton text={link} label={t('resetLink.copy')} Icon={Link2} />
          </>
        )}
      </div>
      {isOpen && (
        <FormDialog
          title={`${t('resetLink.action')}: ${isolate(fullName)}`}
          action={t('resetLink.action')}
          check={(field) => reasonProblems(cleanName(field('reason')))}
          save={make}
          onClose={() => setOpen(false)}
        >
          <p className="text-sm">{t('resetLink.text')}</p>
          <TextArea name="reason" label={t('games:orders.reason')} hint={t('games:orders.isLogged')} />
        </FormDialog>
      )}
    </div>
  );
}
