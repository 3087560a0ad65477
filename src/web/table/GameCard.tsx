import type { ReactNode } from 'react';
import { nameContextOf } from '../../games/options';
import type { PastGame } from '../../protocol/http';
import type { WatchedState } from '../../protocol/room';
import { GamePiece } from '../boards/GamePiece';
import { GamePicture, coloursOf } from '../boards/GamePicture';
import { formatMoment } from '../lib/format';
import { useLanguage, useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { PlayerLink } from '../ui/PlayerLink';
import { personIn, playerName, ratingText } from './match-text';
import { playedOf } from './played';

/** A game between two people, live or over. The card leads to its board, and each name to a profile. */
export function GameCard({
  game,
  pictureSize = 'w-24',
}: {
  game: PastGame | WatchedState;
  pictureSize?: string;
}): ReactNode {
  const { t } = useTranslation('games');
  const language = useLanguage();
  const { gameType, roomId, winnerColor, names } = game;
  const live = 'status' in game ? game : null;
  const note = (color: string): ReactNode => {
    const rating = live?.ratings?.[color];
    return color === winnerColor ? t('watch.winner') : rating && ratingText(t, rating);
  };
  return (
    <div className={`choice relative py-2 ${coloursOf(gameType)}`}>
      <GamePicture
        gameType={gameType}
        position={live ? playedOf(live).position : game.position}
        className={`aspect-square shrink-0 ${pictureSize}`}
      />
      <div className="grid min-w-0 grow grid-cols-1">
        <Link
          to={`/${live ? 'watch' : 'replay'}/${roomId}`}
          className="flex min-h-11 flex-wrap items-center gap-x-2 text-sm text-muted after:absolute after:inset-0"
        >
          <span className="font-bold text-brand">
            {t(`common:gameNames.${gameType}`, nameContextOf(live?.options))}
          </span>
          {'finishedAt' in game ? formatMoment(language, game.finishedAt) : t('watch.live')}
        </Link>
        {Object.keys(names).map((color) => (
          <div key={color} className="flex min-h-11 items-center gap-2">
            <GamePiece gameType={gameType} color={color} className="size-5 shrink-0" />
            <div className="grid min-w-0 grid-cols-1 leading-tight">
              <PlayerLink
                userId={personIn(game, color).userId}
                name={playerName(t, { names }, color)}
                className="font-bold"
              />
              <span className="truncate text-xs text-muted">{note(color)}</span>
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

export function GameCardList({ list }: { list: (PastGame | WatchedState)[] }): ReactNode {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-3">
      {list.map((game) => (
        <li key={game.roomId}>
          <GameCard game={game} />
        </li>
      ))}
    </ul>
  );
}
