// A tab keeps one match on this device for each game and choice of options, so those are its id.
import { GAME_TYPES, catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import type { Options } from '../../games/game';

export interface DeviceChoice {
  gameType: GameType;
  options?: Options;
}

/** Lists the game, the value of each option in the order in which the game declares them, and any unusual table size. */
export const partsOf = ({ gameType, options }: DeviceChoice): unknown[] => [
  gameType,
  ...Object.keys(catalog[gameType].options ?? {}).map((name) => options?.[name]),
  ...(options?.seats ? [options.seats] : []),
];

export const deviceIdOf = (choice: DeviceChoice): string => ['local', ...partsOf(choice)].join('-');

function choicesOf(gameType: GameType): DeviceChoice[] {
  let choices: DeviceChoice[] = [{ gameType }];
  for (const [name, values] of Object.entries(catalog[gameType].options ?? {}))
    choices = choices.flatMap(({ options }) =>
      values.map((value) => ({ gameType, options: { ...options, [name]: value } })),
    );
  const otherSizes = catalog[gameType].tableSizes?.slice(1) ?? [];
  const atOtherSizes = ({ options }: DeviceChoice): DeviceChoice[] =>
    otherSizes.map((seats) => ({ gameType, options: { ...options, seats } }));
  return [...choices, ...choices.flatMap(atOtherSizes)];
}

/** The result is undefined unless this is the id of a match on this device. */
export const readDeviceId = (id: string): DeviceChoice | undefined =>
  GAME_TYPES.flatMap(choicesOf).find((choice) => deviceIdOf(choice) === id);
