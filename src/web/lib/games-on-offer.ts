import type { GameType } from '../../games/catalog';
import { readPageData, useSettings } from './site';

/** Returns the games that this player may start, in the catalogue's order. */
export const useGamesOnOffer = (): readonly GameType[] => useSettings().games;

/** This is the same list, for code that runs outside React. */
export const gamesOnOffer = (): readonly GameType[] => readPageData().settings.games;

/** Keeps those of these games that are on offer. */
export const onlyOnOffer = <T extends GameType>(games: readonly T[]): T[] =>
  games.filter((type) => gamesOnOffer().includes(type));
