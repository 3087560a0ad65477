import { useState } from 'react';
import type { ReactNode } from 'react';
import { cleanName, isolate } from '../../protocol/text';
import { reasonProblems } from '../../protocol/moderation';
import { useTranslation } from '../lib/i18n';
import { refetchCall } from '../lib/query';
import type { Sender } from '../lib/use-sender';
import { Select } from '../ui/Select';
import { TextArea } from '../ui/TextArea';
import { FormDialog } from '../ui/FormDialog';
import { Switch } from '../ui/Switch';
import { toast } from '../ui/toasts';

const CALLS = {
  resetName: 'POST /admin/users/:id/reset-name',
  warn: 'POST /admin/users/:id/warn',
  suspend: 'POST /admin/users/:id/suspend',
  lift: 'POST /admin/users/:id/lift',
  dismiss: 'POST /admin/users/:id/dismiss',
  closeTournament: 'POST /admin/tournaments/:id/close',
} as const;

const SPANS = [1, 3, 7, 30, 365];

interface Props {
  order: keyof typeof CALLS;
  /** Of the player or the tournament. */
  id: string;
  name: string;
  /** The newest report on the page. */
  lastReportId?: number;
}

function OrderDialog({ order, id, name, onClose, ...shown }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('games');
  // The page behind may fetch more while the admin types.
  const [lastReportId] = useState(shown.lastReportId);
  const [refund, setRefund] = useState(false);

  async function save(field: (name: string) => string, { send, requestId }: Sender): Promise<void> {
    const terms = order === 'suspend' && { days: Number(field('days')) || undefined, refund };
    await send(CALLS[order], {
      params: { id },
      body: { reason: field('reason'), requestId, lastReportId, ...terms },
    });
    toast(t('orders.done'));
    for (const list of ['GET /admin/reports', 'GET /admin/users/:id', 'GET /admin/log'] as const)
      refetchCall(list);
  }

  return (
    <FormDialog
      isDangerous={order === 'suspend' || order === 'closeTournament'}
      title={`${t(`orders.${order}.action`)}: ${isolate(name)}`}
      action={t(`orders.${order}.action`)}
      check={(field) => reasonProblems(cleanName(field('reason')))}
      save={save}
      onClose={onClose}
    >
      <p className="text-sm">{t(`orders.${order}.text`)}</p>
      <TextArea
        name="reason"
        label={t('orders.reason')}
        hint={t(order === 'lift' || order === 'dismiss' ? 'orders.isLogged' : 'orders.isShown')}
      />
      {order === 'suspend' && (
        <>
          <Select name="days" label={t('orders.length')} defaultValue={7}>
            {SPANS.map((days) => (
              <option key={days} value={days}>
                {t('orders.days', { count: days })}
              </option>
            ))}
            <option value="">{t('orders.forGood')}</option>
          </Select>
          <Switch label={t('orders.refund')} isOn={refund} className="text-sm" onChange={setRefund} />
        </>
      )}
    </FormDialog>
  );
}

/** One thing that an admin can do. It asks for the reason first. */
export function OrderButton(props: Props): ReactNode {
  const { t } = useTranslation('games');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={`btn btn-small text-sm ${props.order === 'suspend' ? 'text-bad' : ''}`}
        onClick={() => setOpen(true)}
      >
        {t(`orders.${props.order}.action`)}
      </button>
      {isOpen && <OrderDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
