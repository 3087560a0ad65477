import type { TFunction } from '../../../protocol/strings';
import { isolate } from '../../../protocol/text';

/** PGN writes question marks for what is not known. */
export const known = (value: string | undefined): string | undefined =>
  value && /[^?.*\s-]/.test(value) ? value : undefined;

/** Names an imported game by its players, if its headers do. */
export function sayPlayers(t: TFunction, white?: string, black?: string): string | undefined {
  if (!known(white) && !known(black)) return undefined;
  return t('analysis:players', {
    white: isolate(known(white) ?? t('learn:sides.white')),
    black: isolate(known(black) ?? t('learn:sides.black')),
  });
}
