import { Bell, Check, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Spinner } from '../ui/Loading';
import { Modal } from '../ui/Modal';
import { DailyMailSwitch, useCanBeMailed } from './DailyMailSwitch';
import { hasSaidNo, sayNo } from './use-push';
import type { Push } from './use-push';
import { WhyNoPush } from './WhyNoPush';

/** Offers to tell the player when to come back. The browser's own question comes only after a tap on this. */
export function Offer({ push, label }: { push: Push; label: string }): ReactNode {
  const { t } = useTranslation('personality');
  const { settings, support, isOn, isBusy, problem } = push;
  const canBeMailed = useCanBeMailed();
  const [isDeclined, setDeclined] = useState(hasSaidNo);
  const [wasTapped, setTapped] = useState(false);
  const [isExplaining, setExplaining] = useState(false);

  // Someone who has blocked notifications has already said no.
  const isPossible = support === 'unsupported' ? canBeMailed : support !== 'blocked';
  // After a tap the button stays, so that it keeps the focus and can show what came of it.
  if (!settings || isDeclined || (!wasTapped && (isOn || !isPossible))) return null;

  function accept(): void {
    setTapped(true);
    if (support !== 'available') setExplaining(true);
    else if (!isOn) void push.turn(true);
  }

  function decline(): void {
    sayNo();
    setDeclined(true);
  }

  return (
    <div>
      <div className="flex gap-2">
        <button
          type="button"
          aria-disabled={isOn}
          className="btn btn-small min-w-0 grow text-sm"
          onClick={accept}
        >
          {isBusy ? <Spinner /> : isOn ? <Check /> : <Bell />}
          <span aria-live="polite">{isOn ? t('push.isOn') : label}</span>
        </button>
        {!isOn && (
          <button
            type="button"
            aria-label={t('push.no')}
            title={t('push.no')}
            className="btn btn-icon"
            onClick={decline}
          >
            <X />
          </button>
        )}
      </div>
      {problem && (
        <p role="alert" className="mt-1 text-sm text-muted">
          {problem}
        </p>
      )}
      {isExplaining && support !== 'available' && (
        <Modal title={label} onClose={() => setExplaining(false)}>
          <div className="grid grid-cols-1 gap-3 text-start text-base">
            <WhyNoPush support={support} />
            {canBeMailed && <DailyMailSwitch />}
            <button type="button" className="btn btn-primary" onClick={() => setExplaining(false)}>
              {t('common:ok')}
            </button>
          </div>
        </Modal>
      )}
    </div>
  );
}
