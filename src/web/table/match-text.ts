import type { GameType } from '../../games/catalog';
import type { Opponent } from '../../games/game';
import { nameContextOf } from '../../games/options';
import type { AvatarName } from '../../protocol/avatars';
import type { ClockChoice, RoomState, ShownRating } from '../../protocol/room';
import type { TFunction } from '../../protocol/strings';
import { isolate } from '../../protocol/text';
import { formatSeconds } from '../lib/format';
import { opponentName } from '../opponents/opponent-text';
import { hasTwoSeats, otherColors } from './played';

export const ratingText = (t: TFunction, { rating, provisional }: ShownRating): string =>
  provisional ? t('common:provisionalRating', { rating: Math.round(rating) }) : String(Math.round(rating));

export const changeText = (change: number): string =>
  `\u2066${change < 0 ? '−' : '+'}${Math.abs(change)}\u2069`;

export const clockText = (t: TFunction, clock: ClockChoice | undefined): string =>
  clock
    ? `\u2066${formatSeconds(Math.round(clock.initial))} + ${clock.increment}\u2069`
    : t('games:clockChoice.none');

export const daysText = (t: TFunction, count: number): string => t('common:daysPerMove', { count });

/** Says how much time a game gives: its days for each move, or else its clock. */
export const paceText = (
  t: TFunction,
  { clock, daysPerMove }: Pick<RoomState, 'clock' | 'daysPerMove'>,
): string => (daysPerMove ? daysText(t, daysPerMove) : clockText(t, clock));

const ratedText = (t: TFunction, rated: boolean, allowGuests?: boolean): string =>
  t(rated ? (allowGuests ? 'games:ratedUnlessGuest' : 'games:rated') : 'games:unrated');

export const searchText = (t: TFunction, clock: ClockChoice, rated: boolean, allowGuests = false): string =>
  `${clockText(t, clock)} · ${ratedText(t, rated, allowGuests)}`;

/** Only a waiting room has empty seats. Where the computer has several, they are numbered. */
export function playerName(
  t: TFunction,
  {
    names,
    opponent,
    bots,
    status,
  }: Pick<RoomState, 'names' | 'opponent' | 'bots'> & Partial<Pick<RoomState, 'status'>>,
  color: string,
): string {
  const name = names[color];
  if (typeof name === 'string') return name || t('common:deletedPlayer');
  const computers = Object.keys(names).filter((each) =>
    status === 'waiting' ? bots?.[each] : names[each] === null,
  );
  if (!computers.includes(color)) return t('games:emptySeat');
  const shared = opponent ? opponentName(t, opponent) : t('games:computer');
  return computers.length > 1 ? `${shared} ${computers.indexOf(color) + 1}` : shared;
}

/** Names the other people in an online match, or else the computer. This needs only the frame's strings. */
export function opponentNames(t: TFunction, state: RoomState): string {
  const people = otherColors(state)
    .filter((color) => typeof state.names[color] === 'string')
    .map((color) => isolate(playerName(t, state, color)))
    .join(t('common:listSeparator'));
  return people || t('common:theComputer');
}

/** The opponent has been suspended or deleted, so they cannot be played again. */
export const isOpponentHidden = ({ names, opponentColor }: RoomState): boolean => names[opponentColor] === '';

/** Words each option with its label. The language is left out, since it is usually a part of the game's name. */
export const optionTexts = (t: TFunction, options: RoomState['options']): string[] =>
  Object.entries(options ?? {})
    .filter(([name]) => name !== 'language')
    .map(([name, value]) => t(`games:options.${name}.${value}`, { context: 'inMenu' }));

/** Names a game, and words those of its options that the name has not already said. */
export function describeGame(
  t: TFunction,
  gameType: GameType,
  options: RoomState['options'],
): { game: string; choices: string[] } {
  const game = t(`common:gameNames.${gameType}`, nameContextOf(options));
  const saysVariant = game !== t(`common:gameNames.${gameType}`);
  const unsaid = Object.entries(options ?? {}).filter(([name]) => !(saysVariant && name === 'variant'));
  return { game, choices: optionTexts(t, Object.fromEntries(unsaid)) };
}

/** Says whether the game is rated, its options, its clock, and in a rematch the score so far. */
export function termsText(
  t: TFunction,
  {
    kind,
    assisted,
    rated,
    allowGuests,
    options,
    clock,
    daysPerMove,
    level,
    series,
    myColor,
    opponentColor,
    names,
  }: RoomState,
): string {
  if (kind === 'practice') return t('games:practice');
  if (assisted) return t('games:help.terms');
  // With more than two seats, each player's wins are beside their place.
  const isForTwo = hasTwoSeats({ names });
  const score =
    series &&
    isForTwo &&
    t('games:rematch.series', {
      mine: series.wins[myColor],
      theirs: series.wins[opponentColor],
      draws: series.draws,
    });
  const language = options?.language && t(`games:options.language.${options.language}`);
  return [
    language,
    ...optionTexts(t, options),
    kind === 'tournament' ? t('games:tournament.terms') : !level && ratedText(t, rated, allowGuests),
    !level && isForTwo && paceText(t, { clock, daysPerMove }),
    score,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Says who sits in a seat. There is nobody in an empty seat, or for a deleted account. */
export const personIn = (
  {
    players,
    names,
    avatars,
    opponent,
  }: Pick<RoomState, 'players' | 'names' | 'opponent'> & Partial<Pick<RoomState, 'avatars'>>,
  color: string,
): { userId?: string | null; avatar?: AvatarName | null; opponent?: Opponent } => {
  if (names[color]) return { userId: players[color], avatar: avatars?.[color] };
  return names[color] === null ? { opponent } : {};
};
