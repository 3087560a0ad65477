import type { ReactNode } from 'react';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { canTakeDays } from '../../games/game';
import { DAYS_PER_MOVE } from '../../protocol/constants';
import type { DaysPerMove } from '../../protocol/constants';
import { useTranslation } from '../lib/i18n';
import { Choices } from '../ui/Choices';

interface Props {
  gameType: GameType;
  /** This is undefined for a live game. */
  chosen: DaysPerMove | undefined;
  onChoose: (days: DaysPerMove | undefined) => void;
}

/** Asks whether to play now or over days, in a game that can be played both ways. */
export function PaceChoice({ gameType, chosen, onChoose }: Props): ReactNode {
  const { t } = useTranslation('games');
  if (!canTakeDays(catalog[gameType])) return null;
  return (
    <Choices
      label={t('days.pace')}
      options={[0, ...DAYS_PER_MOVE] as const}
      chosen={chosen ?? 0}
      show={(days) => (days ? t('days.count', { count: days }) : t('days.now'))}
      onChoose={(days) => onChoose(days || undefined)}
    />
  );
}
