import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../../games/catalog';
import { rememberOptions, usualOptions } from '../../../lib/choices';
import { useGamesOnOffer } from '../../../lib/games-on-offer';
import { matchPath } from '../../../lib/my-matches';
import { Navigate } from '../../../lib/page-visit';
import { deviceIdOf } from '../../../match/device-id';
import { NotOnOffer } from '../../../table/NotOnOffer';

/** `/game/{type}/local` leads to this tab's match on this device. */
export default function LocalEntryPage({ gameType }: { gameType: GameType }): ReactNode {
  const [options] = useState(() => usualOptions(gameType));
  // Otherwise, after a change of the page's language, this address would lead to another game.
  useEffect(() => {
    if (options) rememberOptions(gameType, options);
  }, [gameType, options]);
  if (!useGamesOnOffer().includes(gameType)) return <NotOnOffer />;
  return <Navigate to={matchPath(deviceIdOf({ gameType, options }))} replace />;
}
