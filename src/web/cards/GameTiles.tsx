import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameType } from '../../games/catalog';
import { GamePicture, coloursOf } from '../boards/GamePicture';

/** This lays out a link or a button for each game, each holding a `GameTileFace`. */
export const GameTiles = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="grid grid-cols-[repeat(auto-fit,minmax(max(5.5rem,30%),1fr))] gap-2 *:rounded-2xl">
    {children}
  </div>
);

interface Props {
  gameType: GameType;
  /** This many players are waiting for an opponent. */
  waiting: number;
  /** A small tile has its name beside its picture on a phone. */
  isSmall?: boolean;
}

export function GameTileFace({ gameType, waiting, isSmall }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <span
      className={`group relative flex h-full items-center justify-center gap-1.5 rounded-2xl bg-board p-1.5 text-center leading-tight font-bold text-white sm:flex-col sm:p-3 ${isSmall ? 'text-xs sm:text-sm' : 'flex-col py-2 text-sm sm:text-base'} ${coloursOf(gameType)}`}
    >
      <GamePicture
        gameType={gameType}
        className={`aspect-square shrink-0 transition-transform group-hover:-rotate-3 ${isSmall ? 'w-8 min-[22.5rem]:w-9 sm:w-14' : 'w-14 sm:w-20'}`}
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
