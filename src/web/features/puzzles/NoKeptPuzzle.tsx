import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import type { SeriesKind } from '../../../games/game';
import { useTranslation } from '../../lib/i18n';
import { useStore } from '../../lib/store';
import { kept, practiceLeft } from '../../today/kept';
import { Message } from '../../ui/Message';

interface Props {
  kind: SeriesKind;
  gameType: GameType;
  onSelect: (kind: SeriesKind, gameType: GameType) => void;
}

/** The browser has no puzzle of this kind and no network, so it offers one that it does have. */
export function NoKeptPuzzle({ kind, gameType, onSelect }: Props): ReactNode {
  const { t } = useTranslation('puzzles');
  const left = practiceLeft(useStore(kept));
  const other = left.find((each) => each.gameType === gameType) ?? left[0];
  return (
    <Message
      isPage
      Icon={CloudOff}
      title={t(kind === 'daily' ? 'offline.noDaily' : 'offline.noMore')}
      text={t('offline.left', { count: left.length })}
    >
      {other && (
        <button
          type="button"
          className="btn btn-primary"
          onClick={() => onSelect(other.kind, other.gameType)}
        >
          {t('practise')}
        </button>
      )}
    </Message>
  );
}
