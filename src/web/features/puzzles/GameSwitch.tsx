import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { GamePiece } from '../../boards/GamePiece';
import { DAILY_PAGES } from '../../lib/daily-pages';
import { useGamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';

/** An invisible native select lies over a compact label, so that the switch fits in one row with the tabs. */
export function GameSwitch({
  gameType,
  onChoose,
}: {
  gameType: GameType;
  onChoose: (gameType: GameType) => void;
}): ReactNode {
  const { t } = useTranslation('puzzles');
  return (
    <div className="relative flex shrink-0 items-center gap-1.5 rounded-2xl border border-field bg-surface ps-2.5 pe-1.5 font-bold outline-brand has-focus-visible:outline-3">
      <GamePiece gameType={gameType} color={catalog[gameType].colors[0]} className="size-7" />
      <span aria-hidden className="max-sm:hidden">
        {t(`common:gameNames.${gameType}`)}
      </span>
      <ChevronDown className="size-4" />
      <select
        aria-label={t('game')}
        value={gameType}
        className="absolute inset-0 size-full cursor-pointer bg-surface opacity-0"
        onChange={({ target }) => onChoose(target.value as GameType)}
      >
        {useGamesOnOffer()
          .filter((type) => catalog[type].puzzles ?? DAILY_PAGES[type])
          .map((type) => (
            <option key={type} value={type}>
              {t(`common:gameNames.${type}`)}
            </option>
          ))}
      </select>
    </div>
  );
}
