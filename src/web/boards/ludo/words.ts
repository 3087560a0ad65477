// These functions put the game into words, for screen readers and for the line under the turn.
import type { Seat } from '../../../games/game';
import { facts } from '../../../games/ludo/facts';
import { ludo, stepOf } from '../../../games/ludo/rules';
import type { LudoPosition, Step } from '../../../games/ludo/rules';
import { HOME, LAST_SHARED, TRACK, YARD, isSafeSquare, squareOf } from '../../../games/ludo/track';
import type { TFunction } from '../../../protocol/strings';

/** A rival is mentioned if it is at most this many squares behind. */
const ONE_ROLL = 6;

export const colourName = (t: TFunction, seat: Seat): string => t(`ludoBoard:cells.${facts.colors[seat]}`);

/** Each colour counts the squares from its own start, which is square 1. */
function sayPlace(t: TFunction, progress: number): string {
  if (progress === YARD) return t('ludoBoard:place.yard');
  if (progress === HOME) return t('ludoBoard:place.home');
  if (progress > LAST_SHARED) return t('ludoBoard:place.column', { left: HOME - progress });
  return t(`ludoBoard:place.${isSafeSquare(progress) ? 'safe' : 'square'}`, { square: progress + 1 });
}

export const sayTokens = (t: TFunction, seat: Seat, own: readonly number[]): string =>
  `${colourName(t, seat)}: ${own.map((progress) => sayPlace(t, progress)).join(t('common:listSeparator'))}`;

const sayCaptures = (t: TFunction, { captures }: Step): string[] =>
  captures.map(({ seat }) => t('ludoBoard:captures', { colour: colourName(t, seat) }));

/** Names the rivals that are within one roll of an open square, which a sighted player sees at a glance. */
function sayChasers(t: TFunction, { tokens }: LudoPosition, owner: Seat, progress: number): string[] {
  const square = squareOf(owner, tokens.length, progress);
  if (square === null || isSafeSquare(square)) return [];
  return tokens.flatMap((own, seat) =>
    [...new Set(seat === owner ? [] : own)].flatMap((at) => {
      const gap = (square - (squareOf(seat, tokens.length, at) ?? square) + TRACK) % TRACK;
      const isChasing = gap > 0 && gap <= ONE_ROLL && at + gap <= LAST_SHARED;
      return isChasing ? [t('ludoBoard:chased', { colour: colourName(t, seat), gap })] : [];
    }),
  );
}

/** This is the label of a token's button: where it stands, and what moving it would do. */
export function sayChoice(
  t: TFunction,
  position: LudoPosition,
  seat: Seat,
  token: number,
  canMove: boolean,
): string {
  const from = position.tokens[seat]![token]!;
  const now = [
    t('ludoBoard:stands', { token: token + 1, place: sayPlace(t, from) }),
    ...sayChasers(t, position, seat, from),
  ];
  if (!canMove) return now.join(' ');
  const step = stepOf(position, token);
  const goes = t('ludoBoard:goes', { place: sayPlace(t, step.to) });
  return [...now, goes, ...sayCaptures(t, step), ...sayChasers(t, position, seat, step.to)].join(' ');
}

export function describeLast(t: TFunction, name: string, { last, finished, tokens }: LudoPosition): string {
  // The computer may have several seats under one name.
  const player = tokens.length > 2 ? `${name} (${colourName(t, last!.seat)})` : name;
  const { seat, die, step, lost } = last!;
  if (!step) return t('ludoBoard:rolled', { player, die, context: lost });
  const moved = t('ludoBoard:moved', { player, token: step.token + 1, place: sayPlace(t, step.to) });
  const place = finished.indexOf(seat) + 1;
  return [moved, ...sayCaptures(t, step), ...(place > 0 ? [t('ludoBoard:finished', { place })] : [])].join(
    ' ',
  );
}

/** Says why the game is going on without a choice from this seat. */
export function tip(t: TFunction, position: LudoPosition, seat: Seat): string | undefined {
  const { last, finished } = position;
  if (finished.includes(seat)) return t('ludoBoard:finished', { place: finished.indexOf(seat) + 1 });
  if (last?.seat !== seat) return undefined;
  if (last.lost) return t(`ludoBoard:tips.${last.lost}`, { die: last.die });
  if (last.step) return position.seat === seat ? t('ludoBoard:tips.again') : undefined;
  return ludo.forcedMove(position) === undefined ? undefined : t('ludoBoard:tips.forced');
}
