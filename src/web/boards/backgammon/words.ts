// These functions put the game into words. A screen reader hears every point by the viewer's number for it.
import { TWO_SEATS, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { MARS } from '../../../games/backgammon/ending';
import { facts } from '../../../games/backgammon/facts';
import {
  BAR,
  HOME,
  OFF,
  START,
  isRoll,
  opposite,
  pipsOf,
  rearmostOf,
  sideOf,
} from '../../../games/backgammon/position';
import type {
  BackgammonMove,
  BackgammonPosition,
  Dice,
  GameResult,
  Roll,
  Step,
  Variant,
} from '../../../games/backgammon/position';
import { backgammon } from '../../../games/backgammon/rules';
import { boardFor, isFirstRunning } from '../../../games/backgammon/steps';
import { beginTurn, isComplete } from '../../../games/backgammon/turns';
import type { Turn } from '../../../games/backgammon/turns';
import type { TFunction } from '../../../protocol/strings';
import { seenFrom } from './geometry';
import { journeysOf } from './journeys';
import { lastMoverIn } from './last-play';
import { countOn, isPinned, stagesOf } from './stacks';

const say = (t: TFunction, key: string, values?: Record<string, unknown>): string =>
  t(`backgammonBoard:${key}`, values ?? {});

const listed = (t: TFunction, parts: string[]): string => parts.join(t('common:listSeparator'));

export const colourName = (t: TFunction, seat: Seat): string => say(t, `cells.${facts.colors[seat]}`);

/** A roll is called higher die first, unless it has a name of its own. */
export function nameRoll(t: TFunction, [high, low]: Dice): string {
  const hasOwnName = high === low || high + low === 11;
  return hasOwnName
    ? say(t, `calls.${high}${low}`)
    : `${say(t, `calls.${high}`)} ${say(t, `calls.${low}`).toLowerCase()}`;
}

export const sayRoll = (t: TFunction, dice: Dice): string =>
  say(t, 'roll', { high: dice[0], low: dice[1], name: nameRoll(t, dice) });

function saySteps(t: TFunction, steps: readonly Step[], viewer: Seat, seat: Seat): string {
  const sayStep = ([from, to]: Step): string =>
    say(t, 'step', {
      from: seenFrom(viewer, seat, from),
      to: seenFrom(viewer, seat, to),
      context: from === BAR ? 'in' : to === OFF ? 'off' : undefined,
    });
  return steps.length === 0 ? say(t, 'noPlay') : listed(t, steps.map(sayStep));
}

const sayThrow = (t: TFunction, { roll }: Roll): string => sayRoll(t, [Math.max(...roll), Math.min(...roll)]);

/** A play is told by its mover's own numbers, as it is written. */
export const sayMove = (t: TFunction, move: BackgammonMove, before: BackgammonPosition): string =>
  isRoll(move) ? sayThrow(t, move) : saySteps(t, journeysOf(before, move.steps), 0, 0);

/** Writes a play as players do, with 25 for the bar and 0 for off. Without `before`, each step is written apart. */
export function nameMove(move: BackgammonMove, before?: BackgammonPosition): string {
  if (isRoll(move)) return move.roll.toSorted().reverse().join('-');
  const steps = (before ? journeysOf(before, move.steps) : move.steps).map((step) => step.join('/'));
  const withCount = (step: string): string => {
    const count = steps.filter((each) => each === step).length;
    return count > 1 ? `${step}(${count})` : step;
  };
  return [...new Set(steps)].map(withCount).join(' ') || '–';
}

/** Says what a seat's steps have left the other side with: checkers on the bar, or under these ones. */
function sayBlows(
  t: TFunction,
  after: BackgammonPosition,
  viewer: Seat,
  seat: Seat,
  steps: readonly Step[],
): string[] {
  const victim = otherSeat(seat);
  const [colour, onBar] = [colourName(t, victim), countOn(after, victim, BAR)];
  const pins = [...new Set(steps.map(([, to]) => to))].filter((to) => isPinned(after, victim, opposite(to)));
  return [
    ...(onBar > 0 ? [say(t, 'onBar', { colour, number: onBar })] : []),
    ...pins.map((to) => say(t, 'pinnedOn', { colour, point: seenFrom(viewer, seat, to) })),
  ];
}

/** Tells a player what the steps after the first `made` of their turn did, and what is left of it. */
export function sayProgress(
  t: TFunction,
  position: BackgammonPosition,
  viewer: Seat,
  turn: Turn,
  made: number,
): string {
  const [seat, steps] = [position.seat!, turn.steps.slice(made)];
  return [
    `${saySteps(t, steps, viewer, seat)}.`,
    ...sayBlows(t, stagesOf(position, seat, turn.steps).at(-1)!, viewer, seat, steps),
    isComplete(turn) ? say(t, 'ready') : say(t, 'diceLeft', { dice: listed(t, turn.dice.map(String)) }),
  ].join(' ');
}

/** This is the label of a point's button: what stands on it, and the steps that may be made from it. */
export function sayPlace(
  t: TFunction,
  position: BackgammonPosition,
  viewer: Seat,
  point: number,
  choices: readonly Turn[],
): string {
  const contents = TWO_SEATS.flatMap((seat) => {
    const place = point === BAR ? BAR : seenFrom(viewer, seat, point);
    const number = countOn(position, seat, place);
    const context = isPinned(position, seat, place) ? 'pinned' : undefined;
    return number > 0 ? [say(t, 'stack', { colour: colourName(t, seat), number, context })] : [];
  });
  const steps = choices.map((next) => next.steps.at(-1)!);
  return [
    say(t, point === BAR ? 'bar' : 'point', { point, contents: listed(t, contents) || say(t, 'empty') }),
    ...(steps.length > 0 ? [say(t, 'canPlay', { steps: saySteps(t, steps, viewer, position.seat!) })] : []),
  ].join(' ');
}

export function saySide(t: TFunction, position: BackgammonPosition, viewer: Seat, seat: Seat): string {
  const counts = sideOf(position.checkers, seat);
  const stacks = counts.flatMap((number, place) =>
    number > 0 && place !== OFF && place !== BAR
      ? [say(t, 'standing', { number, point: seenFrom(viewer, seat, place) })]
      : [],
  );
  return say(t, 'side', {
    colour: colourName(t, seat),
    pips: pipsOf(counts),
    bar: counts[BAR],
    off: counts[OFF],
    stacks: listed(t, stacks.reverse()),
  });
}

function sayHow(t: TFunction, { winner, points, by }: GameResult, variant: Variant): string {
  if (winner === null) return say(t, `drawnBy.${by}`);
  if (by === 'pin') return say(t, 'wonBy.pin');
  if (variant === 'thirtyOne') return say(t, 'wonBy.count', { number: points });
  return say(t, points === MARS ? 'wonBy.mars' : 'wonBy.bearingOff');
}

/** Gives a headline for the end of a game, and how it came about. */
export const sayGameEnd = (t: TFunction, result: GameResult, variant: Variant): [string, string] => [
  result.winner === null
    ? t('games:result.draw')
    : say(t, 'scores', { colour: colourName(t, result.winner), count: result.points }),
  sayHow(t, result, variant),
];

/** A single game is summed up by how it ended. A match has the usual words, with its score. */
export const sayOutcome = (
  t: TFunction,
  { matchTo, result, variant }: BackgammonPosition,
): string | undefined => (matchTo === 1 && result ? sayHow(t, result, variant) : undefined);

export function describeMove(
  t: TFunction,
  player: string,
  move: BackgammonMove,
  after: BackgammonPosition,
  _before: unknown,
  viewer: Seat = 0,
): string {
  if (isRoll(move))
    return say(t, 'rolled', {
      player,
      roll: sayThrow(t, move),
      context: after.lastDice ? undefined : 'first',
    });
  const seat = lastMoverIn(after) ?? viewer;
  return [
    say(t, 'moved', { player, move: saySteps(t, move.steps, viewer, seat) }),
    ...(after.result
      ? [sayGameEnd(t, after.result, after.variant).join('. ')]
      : sayBlows(t, after, viewer, seat, move.steps)),
  ].join(' ');
}

function tipFor(position: BackgammonPosition, seat: Seat): string | undefined {
  const { dice, variant, auto, result } = position;
  if (auto.includes(seat) && !result) return 'auto';
  if (!dice || position.seat !== seat) return undefined;
  const board = boardFor(position, seat);
  const playable = beginTurn(board, dice).dice.length;
  if (playable === 0) return 'blocked';
  if (backgammon.forcedMove!(position)) return isFirstRunning(board) ? 'firstRunsForced' : 'forced';
  if (board.own[BAR]! > 0) return 'bar';
  if (playable < (dice[0] === dice[1] ? 4 : 2)) return 'partial';
  if (isFirstRunning(board)) return 'firstRuns';
  if (variant === 'mahbousa' && board.own[START]! <= 2 && board.own[START]! > 0) return 'guardStart';
  if (board.ownPinned.length > 0) return 'pinned';
  // The first turn has the usual hint on how to move, and the next few explain the variant.
  if (variant === 'mahbousa' && [12, 13, 14].includes(board.own[START]!)) return 'pin';
  return rearmostOf(board.own) <= HOME && board.own[OFF] === 0 ? 'bearOff' : undefined;
}

export function tip(t: TFunction, position: BackgammonPosition, seat: Seat): string | undefined {
  const key = tipFor(position, seat);
  return key && say(t, `tips.${key}`);
}
