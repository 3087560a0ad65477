import { useState } from 'react';
import type { ReactNode } from 'react';
import type { OpenGame } from '../../../protocol/http';
import { GamePicture } from '../../boards/GamePicture';
import { useTranslation } from '../../lib/i18n';
import { matchPath } from '../../lib/my-matches';
import { withState } from '../../lib/navigation';
import { openGames } from '../../lib/open-games';
import { Link } from '../../lib/router';
import { useStore } from '../../lib/store';
import { describeOpenGame } from './open-game-text';

const SHOWN_AT_FIRST = 4;

function Tile({ game }: { game: OpenGame }): ReactNode {
  const { t } = useTranslation('main');
  const { roomId, gameType, position, isMyTurn } = game;
  const { title, status, time } = describeOpenGame(t, game);
  return (
    <Link
      to={matchPath(roomId)}
      {...withState({ gameType })}
      className={`choice h-full gap-2 p-2 ${isMyTurn ? 'border-brand ring-1 ring-brand' : ''}`}
    >
      <GamePicture gameType={gameType} position={position} className="aspect-square w-14 shrink-0 sm:w-20" />
      <span className="min-w-0 text-xs leading-snug text-muted sm:text-sm">
        <span className="flex text-sm font-bold text-ink sm:text-base">
          <bdi className="truncate">{title}</bdi>
        </span>
        <span className="sr-only">{t(`common:gameNames.${gameType}`)}</span>
        <span className={`block ${isMyTurn ? 'font-bold text-brand' : ''}`}>{status}</span>
        <span className="block">{time}</span>
      </span>
    </Link>
  );
}

/** Shows the player's games over days as small boards, with their own turns first. */
export function OpenGames(): ReactNode {
  const { t } = useTranslation('main');
  const { games, searches } = useStore(openGames);
  const [showsAll, setShowsAll] = useState(false);
  const all = [...games, ...searches];
  if (all.length === 0) return null;
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="text-lg">{t('dashboard.openGames')}</h2>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,9.5rem),1fr))] gap-2 sm:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]">
        {all.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.roomId}>
            <Tile game={game} />
          </li>
        ))}
      </ul>
      {all.length > SHOWN_AT_FIRST && (
        <button type="button" className="link justify-center text-sm" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('dashboard.showFewer') : t('dashboard.showAll', { total: all.length })}
        </button>
      )}
    </section>
  );
}
