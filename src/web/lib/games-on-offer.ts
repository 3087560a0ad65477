import type { GameType } from '../../games/catalog';
import { currentUser, useUser } from './session';
import type { StoredUser } from './session';
import { readPageData, useSettings } from './site';

/** If the host has since withdrawn all of a class's games, the host's are listed, so that no page is empty. */
function openTo(user: StoredUser | null, offered: readonly GameType[]): readonly GameType[] {
  const open = user?.openGames?.filter((type) => offered.includes(type));
  return open?.length ? open : offered;
}

/** Returns the games that this player may start, in the catalogue's order. */
export const useGamesOnOffer = (): readonly GameType[] => openTo(useUser(), useSettings().games);

/** This is the same list, for code that runs outside React. */
export const gamesOnOffer = (): readonly GameType[] =>
  openTo(currentUser.get(), readPageData().settings.games);

/** Keeps those of these games that are on offer. */
export const onlyOnOffer = <T extends GameType>(games: readonly T[]): T[] =>
  games.filter((type) => gamesOnOffer().includes(type));
