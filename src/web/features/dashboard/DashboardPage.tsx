import { Pencil } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { GAME_TYPES } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { isolate } from '../../../protocol/text';
import { NextUnlock } from '../../badges/NextUnlock';
import { AboutSections } from '../../cards/AboutSections';
import { Extras } from '../../cards/Extras';
import { GameTileFace, GameTiles } from '../../cards/GameTiles';
import { lastGame, usualGame } from '../../lib/choices';
import { gamesOnOffer, useGamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { isUsingKeyboard } from '../../lib/input';
import { turnsWaiting } from '../../lib/live';
import { useCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import type { StoredUser } from '../../lib/session';
import { useStore } from '../../lib/store';
import { Seeks } from '../../lobby/Seeks';
import { useLobby } from '../../lobby/use-lobby';
import type { Seek } from '../../lobby/use-lobby';
import { TodayStrip } from '../../today/TodayStrip';
import { ChallengePlace } from '../../ui/ChallengePlace';
import { changePupil } from '../../ui/change-pupil';
import { FriendsOnline } from './FriendsOnline';
import { LiveBoard } from './LiveBoard';
import { NextUp } from './NextUp';
import { OpenGames } from './OpenGames';
import { Panel } from './Panel';
import { RankAndBadge } from './RankAndBadge';

function Greeting({ user }: { user: StoredUser }): ReactNode {
  const { t } = useTranslation('main');
  const name = user.nickname ?? (user.firstName || user.name);

  // The form that led here has gone, and must not take the keyboard's place with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isUsingKeyboard() && document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <div className="flex min-h-11 items-center gap-1">
      <h1 ref={heading} tabIndex={-1} className="truncate text-lg sm:text-2xl">
        {t('dashboard.title', { name: isolate(name) })}
      </h1>
      {user.classId && (
        <button type="button" className="link ms-auto shrink-0 text-sm" onClick={() => void changePupil(t)}>
          {t('layout:changePupil')}
        </button>
      )}
      {/* A guest was given a name without being asked. */}
      {user.isGuest && (
        <Link
          to="/profile"
          aria-label={t('dashboard.changeName')}
          title={t('dashboard.changeName')}
          className="link w-11 shrink-0 justify-center"
        >
          <Pencil className="size-4" />
        </Link>
      )}
    </div>
  );
}

function Games({ seeks }: { seeks: Seek[] }): ReactNode {
  const { t } = useTranslation('main');
  const waitingFor = (type: GameType): number =>
    seeks.reduce((sum, { gameType, waiting }) => sum + (gameType === type ? waiting : 0), 0);
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="text-lg">{t('home.games')}</h2>
      <GameTiles>
        {useGamesOnOffer().map((type) => (
          <Link key={type} to={`/games/${type}`}>
            <GameTileFace gameType={type} waiting={waitingFor(type)} />
          </Link>
        ))}
      </GameTiles>
      <Extras />
    </section>
  );
}

/** The home page of someone signed in. A card that has nothing in it is left out. */
export default function DashboardPage(): ReactNode {
  const { t } = useTranslation('games');
  const user = useUser();
  const lobby = useLobby();
  const hasTurn = useStore(turnsWaiting) > 0;
  const { data: history } = useCall('GET /users/games', { query: { page: 1 } });
  if (!user) return null;
  const gameType = usualGame(GAME_TYPES, lastGame(), history?.games[0]?.gameType);
  const seeks = lobby?.seeks.filter((each) => gamesOnOffer().includes(each.gameType)) ?? [];
  // The main button goes to one of those who wait, unless a game of the player's own comes first.
  const seek = hasTurn ? undefined : (seeks.find((each) => each.gameType === gameType) ?? seeks[0]);
  const otherSeeks = seeks.filter((each) => each !== seek);

  // On a phone the two columns are dealt into one, in the order of what matters most.
  const column = 'max-lg:contents lg:grid lg:grid-cols-1 lg:content-start lg:gap-4';
  return (
    <div key={user.id} className="container-page grid grid-cols-1 gap-14 pb-16 sm:gap-20 roomy:pt-3 sm:pb-24">
      <div>
        <Greeting user={user} />
        <div className="grid grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
          <div className={column}>
            <ChallengePlace />
            {user.classId && (
              <Link to={`/groups/${user.classId}`} className="btn">
                {t('layout:nav.class')}
              </Link>
            )}
            <NextUp key={gameType} gameType={gameType} seek={seek} />
            <OpenGames />
            <TodayStrip />
          </div>
          <div className={`${column} lg:row-span-2`}>
            {otherSeeks.length > 0 && (
              <Panel title={t('lobby.title')}>
                <Seeks seeks={otherSeeks} />
              </Panel>
            )}
            {!user.isGuest && !user.classId && <FriendsOnline />}
            <div className="grid grid-cols-1 gap-4 empty:hidden max-lg:order-last">
              <NextUnlock />
              <RankAndBadge />
              {lobby?.featured && <LiveBoard key={lobby.featured} roomId={lobby.featured} />}
            </div>
          </div>
          <Games seeks={seeks} />
        </div>
      </div>
      <AboutSections />
    </div>
  );
}
