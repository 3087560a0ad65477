import { Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { SECOND } from '../../../protocol/constants';
import { GameTileFace, GameTiles } from '../../cards/GameTiles';
import { call } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { useHydrated, useSettings } from '../../lib/site';
import { Spinner } from '../../ui/Loading';
import { useGuestEntry } from './use-guest-entry';

const ASK_EVERY = 20 * SECOND;

/** Returns a game in which someone is waiting who would play a guest. A visitor has no socket, so this polls the lobby. */
function useAwaitedGame(): string | undefined {
  const [gameType, setGameType] = useState<string>();
  useEffect(() => {
    const ask = async (): Promise<void> => {
      const lobby = document.hidden || !navigator.onLine ? null : await call('GET /lobby').catch(() => null);
      setGameType(lobby?.seeks.find((seek) => seek.openToGuests > 0)?.gameType);
    };
    const timers = [setTimeout(() => void ask(), SECOND), setInterval(() => void ask(), ASK_EVERY)];
    return () => timers.forEach(clearTimeout);
  }, []);
  return gameType;
}

/** The Play button and the games. Each makes the visitor a guest on the way, so nothing is asked first. */
export function PlayNow(): ReactNode {
  const { t } = useTranslation('main');
  const { allowsGuests, allowsStrangers, firstGame, games } = useSettings();
  const firstPath = `/game/${firstGame}/computer`;
  const { enter, pendingPath, problem } = useGuestEntry();
  const awaited = useAwaitedGame();
  const isHydrated = useHydrated();
  return (
    <div className="grid grid-cols-1 gap-1 noscript:hidden md:max-w-md">
      <button
        type="button"
        disabled={!isHydrated}
        className="btn btn-primary min-h-14 text-xl"
        onClick={() => enter(firstPath)}
      >
        {pendingPath === firstPath ? <Spinner /> : <Play className="fill-current rtl:-scale-x-100" />}
        {t('playNow')}
      </button>
      <p role="status" className={`min-h-[1lh] text-center text-sm ${problem ? 'text-bad' : 'text-muted'}`}>
        {problem ??
          (!allowsStrangers
            ? t('common:errors.INVITATION_NEEDED')
            : awaited
              ? t('home.someoneWaits', { game: t(`common:gameNames.${awaited}`) })
              : allowsGuests && t('common:guest.noAccount'))}
      </p>
      <GameTiles>
        {games.map((type) => (
          <button key={type} type="button" disabled={!isHydrated} onClick={() => enter(`/games/${type}`)}>
            <GameTileFace gameType={type} waiting={type === awaited ? 1 : 0} isSmall />
          </button>
        ))}
      </GameTiles>
    </div>
  );
}
