import type { TFunction } from 'i18next';
import type { ClockChoice, RoomState, ShownRating } from '../../protocol/room';
import { formatSeconds } from '../lib/format';

export const ratingText = ({ rating, provisional }: ShownRating): string =>
  `\u2066${Math.round(rating)}${provisional ? '?' : ''}\u2069`;

export const changeText = (change: number): string =>
  `\u2066${change < 0 ? '−' : '+'}${Math.abs(change)}\u2069`;

export const clockText = (t: TFunction, clock: ClockChoice | undefined): string =>
  clock
    ? `\u2066${formatSeconds(Math.round(clock.initial))} + ${clock.increment}\u2069`
    : t('games:clockChoice.none');

export function playerName(
  t: TFunction,
  { names, level }: Pick<RoomState, 'names' | 'level'>,
  color: string,
): string {
  const name = names[color];
  if (name === null || name === undefined) return t(level ? 'games:computer' : 'games:emptySeat');
  return name || t('common:deletedPlayer');
}

/** Whether the game is rated, its clock, and in a rematch the score so far. */
export function termsText(
  t: TFunction,
  { kind, assisted, rated, clock, level, series, myColor, opponentColor }: RoomState,
): string {
  if (kind === 'practice') return t('games:practice');
  if (assisted) return t('games:help.terms');
  const score =
    series &&
    t('games:rematch.series', {
      mine: series.wins[myColor],
      theirs: series.wins[opponentColor],
      draws: series.draws,
    });
  return [t(rated ? 'games:rated' : 'games:unrated'), !level && clockText(t, clock), score]
    .filter(Boolean)
    .join(' · ');
}
