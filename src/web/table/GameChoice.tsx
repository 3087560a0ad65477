import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { useTranslation } from '../lib/i18n';
import { Choices } from '../ui/Choices';

interface Props {
  games: readonly GameType[];
  chosen: GameType;
  onChoose: (gameType: GameType) => void;
}

export function GameChoice({ games, chosen, onChoose }: Props): ReactNode {
  const { t } = useTranslation('games');
  return (
    <Choices
      label={t('challenge.game')}
      options={games}
      chosen={chosen}
      show={(each) => t(`common:gameNames.${each}`)}
      onChoose={onChoose}
      className="grid grid-cols-3 gap-2 *:px-0.5 *:leading-tight *:wrap-anywhere"
    />
  );
}
