import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DEFAULT_GAME, GAME_TYPES } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { isolate } from '../../../protocol/text';
import { GamePicture, coloursOf } from '../../boards/GamePicture';
import { AboutSections } from '../../cards/AboutSections';
import { lastGame, usualOptions } from '../../lib/choices';
import { isUsingKeyboard } from '../../lib/input';
import { useCall } from '../../lib/query';
import { useUser } from '../../lib/session';
import type { StoredUser } from '../../lib/session';
import { QuickActions } from '../../lobby/QuickActions';
import { Seeks } from '../../lobby/Seeks';
import { useLobby } from '../../lobby/use-lobby';
import type { Seek } from '../../lobby/use-lobby';
import { ChallengePlace } from '../../ui/ChallengePlace';
import { ForwardArrow } from '../../ui/Arrows';
import { DailyPuzzle } from './DailyPuzzle';
import { FriendsOnline } from './FriendsOnline';
import { InProgress } from './InProgress';
import { LiveBoard } from './LiveBoard';
import { Panel } from './Panel';
import { RankAndBadge } from './RankAndBadge';

function Hero({ user, gameType }: { user: StoredUser; gameType: GameType }): ReactNode {
  const { t } = useTranslation('main');
  const name = user.nickname ?? (user.firstName || user.name);

  // The guest form that led here has gone, and must not take the keyboard's place with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isUsingKeyboard() && document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <section
      className={`patterned grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-5 gap-y-4 overflow-hidden rounded-3xl bg-board p-4 text-white [--fade:linear-gradient(black,black)] [--pattern:rgb(255_255_255/6%)] sm:p-7 ${coloursOf(gameType)}`}
    >
      <div className="self-end">
        <h1 ref={heading} tabIndex={-1} className="line-clamp-2 text-2xl sm:text-4xl">
          {t('dashboard.title', { name: isolate(name) })}
        </h1>
        <p className="mt-1 font-bold sm:text-lg">
          {t(`common:gameNames.${gameType}`, { context: usualOptions(gameType)?.language })}
        </p>
      </div>
      <GamePicture
        gameType={gameType}
        className="aspect-square w-16 drop-shadow-[0_0_1px_white] sm:w-40 md:row-span-2"
      />
      <div className="self-start max-md:col-span-2">
        <QuickActions gameType={gameType} />
      </div>
    </section>
  );
}

function GameTiles({ seeks }: { seeks: Seek[] }): ReactNode {
  const { t } = useTranslation('main');
  const waitingFor = (type: GameType): number =>
    seeks.reduce((sum, { gameType, waiting }) => sum + (gameType === type ? waiting : 0), 0);
  return (
    <section>
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-lg">{t('home.games')}</h2>
        <Link to="/games" className="link text-sm">
          {t('about.action')}
          <ForwardArrow />
        </Link>
      </div>
      <ul className="flex flex-wrap gap-3 *:min-w-0 *:grow *:basis-24">
        {GAME_TYPES.map((type) => (
          <li key={type} className={coloursOf(type)}>
            <Link
              to={`/games/${type}`}
              className="group relative grid h-full grid-cols-1 justify-items-center gap-1 rounded-3xl bg-board p-3 text-center font-bold text-white"
            >
              <GamePicture
                gameType={type}
                className="aspect-square w-20 max-w-full transition-transform group-hover:-rotate-3"
              />
              {t(`common:gameNames.${type}`)}
              {waitingFor(type) > 0 && (
                <span className="absolute end-2 top-2 rounded-full bg-yellow px-2 text-xs leading-5 text-night">
                  {t('games:lobby.waiting', { count: waitingFor(type) })}
                </span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The home page of someone signed in. */
export default function DashboardPage(): ReactNode {
  const { t } = useTranslation('games');
  const user = useUser();
  const lobby = useLobby();
  const { data: history } = useCall('GET /users/games', { query: { page: 1 } });
  if (!user) return null;
  const gameType = lastGame() ?? history?.games[0]?.gameType ?? DEFAULT_GAME;
  const seeks = lobby?.seeks ?? [];

  // On a phone the two columns are dealt into one, in the order of what matters most.
  const column = 'max-lg:contents lg:grid lg:grid-cols-1 lg:content-start lg:gap-4';
  return (
    <div
      key={user.id}
      className="container-page grid grid-cols-1 gap-14 pt-4 pb-16 sm:gap-20 sm:pt-6 sm:pb-24"
    >
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
        <div className={column}>
          <Hero user={user} gameType={gameType} />
          <ChallengePlace />
          <InProgress gameType={gameType} />
        </div>
        <div className={`${column} lg:row-span-2`}>
          <Panel
            title={t('lobby.title')}
            aside={lobby && lobby.others > 0 && t('lobby.online', { count: lobby.others })}
          >
            {seeks.length > 0 ? (
              <Seeks seeks={seeks} />
            ) : (
              <p className="flex min-h-12 items-center text-sm text-muted">
                {t(
                  !lobby
                    ? 'connection.connecting'
                    : lobby.others > 0
                      ? 'lobby.nobodyWaits'
                      : 'lobby.nobodyHere',
                )}
              </p>
            )}
          </Panel>
          {!user.isGuest && <FriendsOnline />}
          <div className="max-lg:order-last">
            <RankAndBadge />
          </div>
        </div>
        <div className={column}>
          <GameTiles seeks={seeks} />
          <div className="grid grid-cols-[repeat(auto-fit,minmax(min(19rem,100%),1fr))] gap-4">
            <DailyPuzzle />
            {lobby?.featured && <LiveBoard key={lobby.featured} roomId={lobby.featured} />}
          </div>
        </div>
      </div>
      <AboutSections />
    </div>
  );
}
