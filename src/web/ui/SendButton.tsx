import { Check, SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { SECOND } from '../../protocol/constants';
import { useTranslation } from '../lib/i18n';
import { useDelay } from '../lib/timers';
import { copyOrShow } from './copy-or-show';

/** This is long enough to read what to do next. */
const COPIED_FOR = 4 * SECOND;

/** An invite's one large button. It opens the share sheet, or copies the link in a browser that has none. */
export function SendButton({ link, text }: { link: string; text: string }): ReactNode {
  const { t } = useTranslation();
  const [isCopied, setCopied] = useState(false);
  useDelay(isCopied ? COPIED_FOR : null, () => setCopied(false));

  async function send(): Promise<void> {
    // The sheet rejects when it is closed, which needs no answer.
    if (navigator.share) await navigator.share({ text, url: link }).catch(() => undefined);
    else setCopied(await copyOrShow(t, link));
  }

  return (
    <button
      type="button"
      className={`btn btn-primary min-h-14 w-full ${isCopied ? '' : 'text-lg'}`}
      onClick={() => void send()}
    >
      {isCopied ? <Check /> : <SendHorizontal className="rtl:-scale-x-100" />}
      {t(isCopied ? 'share.pasteIt' : 'share.sendInvite')}
    </button>
  );
}
