import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { GamePicture, coloursOf } from '../boards/GamePicture';
import { useTranslation } from '../lib/i18n';

/** This lays out a link or a button for each game, each holding a `GameTileFace`. The first row has four, and the next five. */
export const GameTiles = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="flex flex-wrap gap-1.5 *:grow *:basis-[17%] *:rounded-2xl *:nth-[-n+4]:basis-[22%] sm:gap-2">
    {children}
  </div>
);

interface Props {
  gameType: GameType;
  /** This many players are waiting for an opponent. */
  waiting: number;
  isSmall?: boolean;
}

export function GameTileFace({ gameType, waiting, isSmall }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <span
      className={`group relative flex h-full flex-col items-center justify-center rounded-2xl bg-board px-0.5 text-center text-xs leading-tight font-bold text-white sm:gap-1.5 sm:p-3 ${isSmall ? 'gap-0.5 py-1 sm:text-sm' : 'gap-1.5 py-2 sm:text-base'} ${coloursOf(gameType)}`}
    >
      <GamePicture
        gameType={gameType}
        className={`aspect-square shrink-0 transition-transform group-hover:-rotate-3 ${isSmall ? 'w-8 sm:w-14' : 'w-12 sm:w-20'}`}
      />
      <span className="grow">{t(`gameNames.${gameType}`)}</span>
      {waiting > 0 && (
        <span className="absolute -end-1 -top-1.5 rounded-full bg-yellow px-2 text-xs leading-5 text-night">
          {t('waiting', { count: waiting })}
        </span>
      )}
    </span>
  );
}
