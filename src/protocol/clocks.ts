import { catalog } from '../games/catalog';
import type { GameType } from '../games/catalog';
import type { Options } from '../games/game';
import { RANDOM_GAME_CLOCK, SECOND } from './constants';
import type { ClockChoice } from './room';

/** A search or a tournament that names no clock gets this one, in seconds. */
export function usualClock(gameType: GameType, options: Options | undefined): ClockChoice {
  const longer = catalog[gameType].longerClocks;
  const [initial, increment] = longer?.to[String(options?.[longer.by])] ?? [
    RANDOM_GAME_CLOCK.initial / SECOND,
    RANDOM_GAME_CLOCK.increment / SECOND,
  ];
  return { initial, increment };
}
