import { catalog } from '../../games/catalog';
import type { Challenge } from '../../protocol/http/social';
import type { TFunction } from '../../protocol/strings';
import { clockText, daysText } from './match-text';

/** The length, the clock and who starts, as the challenged player reads them. These words are on every page. */
export const challengeTerms = (
  t: TFunction,
  { gameType, clock, daysPerMove, side, options }: Challenge,
): string =>
  [
    ...Object.entries(options ?? {}).map(([name, value]) =>
      t(`layout:challenge.options.${name}.${value}`, { defaultValue: '' }),
    ),
    daysPerMove
      ? daysText(t, daysPerMove)
      : clock
        ? t('layout:challenge.clock', { clock: clockText(t, clock) })
        : t('layout:challenge.noClock'),
    !catalog[gameType].dealPicksStarter && t(`layout:challenge.sides.${side}`),
  ]
    .filter(Boolean)
    .join(' · ');
