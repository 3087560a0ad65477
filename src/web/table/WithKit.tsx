import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { hasKit, loadKit } from '../boards';
import { MissingFile } from '../lib/failure';
import { Loading } from '../ui/Loading';

/** For a page that learns its game from the server: shows its children once the game's rules and board are here. */
export function WithKit({ gameType, children }: { gameType: GameType; children: ReactNode }): ReactNode {
  const [, setLoaded] = useState<GameType>();
  const [hasFailed, setFailed] = useState(false);
  const isReady = hasKit(gameType);
  useEffect(() => {
    if (!isReady)
      loadKit(gameType).then(
        () => setLoaded(gameType),
        () => setFailed(true),
      );
  }, [gameType, isReady]);
  if (hasFailed) throw new MissingFile();
  return isReady ? children : <Loading />;
}
