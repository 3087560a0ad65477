import { Share2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLanguage, useTranslation } from '../lib/i18n';
import { useOrigin } from '../lib/site';
import { Spinner } from './Loading';
import { Modal } from './Modal';
import { ShareLink } from './ShareLink';

interface Props {
  label: string;
  Icon?: LucideIcon;
  path: string;
  /** This text goes before the link in the shared message. */
  text: string;
  /** If this is set, copying takes the text as well as the link. */
  copiesText?: boolean;
  isInvite?: boolean;
  /**
   * This runs before the dialog opens, to make the link work. If that fails, it tells the user and returns
   * false.
   */
  prepare?: () => Promise<boolean>;
  /** This is shown above the ways to share. */
  children: ReactNode;
}

export function ShareButton({
  label,
  Icon = Share2,
  path,
  text,
  copiesText,
  isInvite,
  prepare,
  children,
}: Props): ReactNode {
  const { t } = useTranslation('games');
  const link = `${useOrigin()}${path}${path.includes('?') ? '&' : '?'}lng=${useLanguage()}`;
  const [stage, setStage] = useState<'closed' | 'preparing' | 'open'>('closed');
  const close = (): void => setStage('closed');

  async function open(): Promise<void> {
    if (stage !== 'closed') return;
    setStage('preparing');
    setStage((await prepare?.()) === false ? 'closed' : 'open');
  }

  return (
    <>
      <button type="button" className="btn btn-small text-sm" onClick={() => void open()}>
        {stage === 'preparing' ? <Spinner /> : <Icon />}
        {label}
      </button>
      {stage === 'open' && (
        <Modal title={label} onClose={close}>
          <div className="grid grid-cols-1 gap-3 text-start text-base">
            {children}
            <ShareLink
              link={link}
              text={text}
              isInvite={isInvite}
              copied={copiesText ? text + link : link}
              copyLabel={t(copiesText ? 'copyResult' : 'copyLink')}
            />
            <button type="button" className="btn" onClick={close}>
              {t('common:close')}
            </button>
          </div>
        </Modal>
      )}
    </>
  );
}
