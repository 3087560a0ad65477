import { Check } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { DELAYS } from '../../protocol/constants';
import { useTranslation } from '../lib/i18n';
import { useDelay } from '../lib/timers';
import { copyOrShow } from './copy-or-show';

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

  return (
    <button
      type="button"
      className="btn btn-small text-sm"
      onClick={() => void copyOrShow(t, text).then(setCopied)}
    >
      {isCopied ? <Check className="text-good" /> : <Icon />}
      {isCopied ? t('copied') : label}
    </button>
  );
}
