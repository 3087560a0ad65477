import { Check } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DELAYS } from '../../protocol/constants';
import { announce } from '../lib/announce';
import { copyText } from '../lib/clipboard';
import { useDelay } from '../lib/timers';
import { showDialog } from './dialogs';

export function CopyButton({
  text,
  label,
  Icon,
}: {
  text: string;
  label: string;
  Icon: LucideIcon;
}): ReactNode {
  const { t } = useTranslation();
  const [isCopied, setCopied] = useState(false);
  useDelay(isCopied ? DELAYS.copied : null, () => setCopied(false));

  async function copy(): Promise<void> {
    if (!(await copyText(text))) {
      void showDialog({ tone: 'info', title: t('copyByHand'), text });
      return;
    }
    setCopied(true);
    announce(t('copied'));
  }

  return (
    <button type="button" className="btn btn-small text-sm" onClick={() => void copy()}>
      {isCopied ? <Check className="text-good" /> : <Icon />}
      {isCopied ? t('copied') : label}
    </button>
  );
}
