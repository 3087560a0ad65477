// What a player last chose in this browser, so that the next game is one tap away.
import { DEFAULT_GAME, PUZZLE_GAMES, catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { Options } from '../../games/game';
import { settleOptions } from '../../games/options';
import { usualClock } from '../../protocol/clocks';
import { isLanguage } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';
import type { ClockChoice, RoomState } from '../../protocol/room';
import { gamesOnOffer, onlyOnOffer } from './games-on-offer';
import { currentUser } from './session';
import { readPageData } from './site';
import { saved } from './storage';

type Choices = Partial<
  {
    userId: string;
    gameType: GameType;
    puzzleGame: GameType;
    language: Language;
    avoidsGuests: boolean;
  } & Record<`${GameType}Clock`, number> &
    Record<`${GameType}Options`, Options>
>;

function choices(): Choices {
  const stored = saved.getJson('choices') as Choices | null;
  return stored && stored.userId === currentUser.get()?.id ? stored : {};
}

export const remember = (chosen: Choices): void =>
  saved.set('choices', JSON.stringify({ ...choices(), ...chosen, userId: currentUser.get()?.id }));

export const lastGame = (): GameType | undefined =>
  gamesOnOffer().find((type) => type === choices().gameType);

/** Picks the game to suggest among these: the first likely one, or else the host's first game, or else any on offer. */
export function usualGame(among: readonly GameType[], ...likely: (GameType | undefined)[]): GameType {
  const offered = onlyOnOffer(among);
  const wanted = [...likely, readPageData().settings.firstGame, ...offered];
  return wanted.find((type) => type && offered.includes(type)) ?? DEFAULT_GAME;
}

export const lastPuzzleGame = (): GameType => usualGame(PUZZLE_GAMES, choices().puzzleGame, lastGame());

/** The language that games are played in is one choice for them all, and is the page's until another is made. */
export function usualOptions(gameType: GameType, overrides?: Options): Options | undefined {
  const chosen = choices();
  const language = [chosen.language, document.documentElement.lang].find(isLanguage);
  const settle = (wanted?: Options) => settleOptions(catalog[gameType], wanted, language);
  return settle({ ...chosen[`${gameType}Options`], ...overrides }) ?? settle() ?? undefined;
}

export function rememberOptions(gameType: GameType, { language, ...others }: Options): void {
  remember({ [`${gameType}Options`]: others, ...(language && { language }) });
}

export const clocksOf = (gameType: GameType): ClockChoice[] =>
  catalog[gameType].clocks.map(([initial, increment]) => ({ initial, increment }));

export interface Search {
  gameType: GameType;
  options?: Options;
  clock: ClockChoice;
  allowGuests: boolean;
}

/** A clock is remembered by its `initial`. Until one is chosen it is the API's own, where most players wait. */
export function usualSearch(gameType: GameType): Search {
  const chosen = choices();
  const options = usualOptions(gameType);
  const clock = clocksOf(gameType).find((each) => each.initial === chosen[`${gameType}Clock`]);
  return {
    gameType,
    options,
    clock: clock ?? usualClock(gameType, options),
    allowGuests: readPageData().settings.allowsGuests && !chosen.avoidsGuests,
  };
}

/** The search that would find another room like this one. */
export function searchOf({
  gameType,
  options,
  clock,
}: Pick<RoomState, 'gameType' | 'options' | 'clock'>): Search {
  const usual = usualSearch(gameType);
  return { ...usual, options, clock: clock ?? usual.clock };
}
