import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import type { Sender } from '../lib/use-sender';
import { Notice } from './Notice';

export function Unconfirmed({ sender }: { sender: Sender }): ReactNode {
  const { t } = useTranslation();
  return sender.isUnconfirmed && <Notice tone="info">{t('unconfirmed.checking')}</Notice>;
}
