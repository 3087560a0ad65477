import { IdCard } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Card } from '../../../protocol/http';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { randomId } from '../../lib/session';
import { useSender } from '../../lib/use-sender';
import { confirmAction } from '../../ui/dialogs';
import { Spinner } from '../../ui/Loading';
import { toast } from '../../ui/toasts';

interface Props {
  id: string;
  pupilIds: string[];
  /** Replacing a whole class's cards is asked about first. */
  isForAll?: boolean;
  onMade: (cards: Card[]) => void;
}

export function NewCards({ id, pupilIds, isForAll = false, onMade }: Props): ReactNode {
  const { t } = useTranslation('classes');
  const { send } = useSender();
  const [isBusy, setBusy] = useState(false);
  const label = t(isForAll ? 'cards.replaceAll' : 'cards.replace');

  async function replace(): Promise<void> {
    const question = { title: label, text: t('cards.replaceAllText'), confirm: t('add.action') };
    if (isBusy || (isForAll && !(await confirmAction({ tone: 'info', ...question })))) return;
    setBusy(true);
    try {
      const body = { pupilIds, requestId: randomId() };
      onMade((await send('POST /groups/:id/cards', { params: { id }, body })).pupils);
    } catch (error) {
      toast(describeFailure(t, error, t('common:saveFailed')).join(' '), 'bad');
    }
    setBusy(false);
  }

  return (
    <button
      type="button"
      aria-busy={isBusy}
      className={`btn ${isForAll ? 'btn-small text-sm' : 'btn-primary'}`}
      onClick={() => void replace()}
    >
      {isBusy ? <Spinner /> : <IdCard />}
      {label}
    </button>
  );
}
