import type { ReactNode } from 'react';
import type { RoomState } from '../../protocol/room';
import { KitPiece } from '../boards/KitArt';
import { useTranslation } from '../lib/i18n';

interface Props {
  match: Pick<RoomState, 'gameType' | 'places' | 'series'>;
  nameWith: (color: string) => string;
}

/** Ranks the seats of a finished game. With only two, the result's title has already said it all. */
export function Places({ match: { gameType, places, series }, nameWith }: Props): ReactNode {
  const { t } = useTranslation('games');
  const colors = Object.keys(places ?? {});
  if (!places || colors.length === 2) return null;
  return (
    <ol aria-label={t('table.places')} className="grid grid-cols-1 gap-1">
      {colors
        .toSorted((a, b) => places[a]! - places[b]!)
        .map((color) => (
          <li
            key={color}
            value={places[color]}
            className={`flex items-center gap-2 rounded-xl px-3 py-0.5 ${places[color] === 1 ? 'bg-yellow/25 font-bold' : 'bg-sunken'}`}
          >
            <span className="font-sans">{places[color]}</span>
            <KitPiece gameType={gameType} color={color} className="size-5 shrink-0" />
            <bdi className="truncate">{nameWith(color)}</bdi>
            {series && (
              <span className="ms-auto shrink-0 text-sm font-normal">
                {t('local.wins', { count: series.wins[color] })}
              </span>
            )}
          </li>
        ))}
    </ol>
  );
}
