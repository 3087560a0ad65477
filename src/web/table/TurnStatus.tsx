import { CircleHelp } from 'lucide-react';
import { useRef } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { useTranslation } from '../lib/i18n';
import { showDialog } from '../ui/dialogs';
import { Spinner } from '../ui/Loading';
import { usePinned } from './use-pinned';

interface Props {
  gameType: GameType;
  title: string;
  text?: ReactNode;
  isUrgent: boolean;
  isBusy: boolean;
  answers?: ReactNode;
}

/** The head of the panel. It keeps its height when an offer or a countdown arrives, so that nothing moves under a finger. */
export function TurnStatus({ gameType, title, text, isUrgent, isBusy, answers }: Props): ReactNode {
  const { t } = useTranslation('games');
  const box = useRef<HTMLDivElement>(null);
  const keptHeight = usePinned(box, isUrgent);
  const showRules = (): void =>
    void showDialog({ tone: 'info', title: t('menu.howToPlay'), text: t(`${gameType}:howToPlay`) });
  return (
    <div ref={box} className="turn-status" style={{ height: keptHeight }} data-urgent={isUrgent || undefined}>
      <div className={keptHeight ? 'turn-pinned' : 'contents'}>
        <div className="min-w-0 grow basis-20">
          <h2>
            {isBusy && <Spinner className="size-[1em] text-brand" />}
            <span className="line-clamp-2 min-w-0">{title}</span>
          </h2>
          <p>{text}</p>
        </div>
        {answers && <div className="flex gap-1.5 text-sm">{answers}</div>}
      </div>
      {!isUrgent && (
        <button
          type="button"
          aria-label={t('menu.howToPlay')}
          title={t('menu.howToPlay')}
          className="turn-rules -mx-2.5 -my-2 grid size-11 place-items-center self-start rounded-xl text-muted hover:text-ink"
          onClick={showRules}
        >
          <CircleHelp />
        </button>
      )}
    </div>
  );
}
