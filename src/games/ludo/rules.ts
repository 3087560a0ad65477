// Chance rolls for each player in turn. A roll that can be played waits in `die`, and any other passes at once.
import { CHANCE, firstSeats, tableSizeOf } from '../game';
import type { Game, Options, Seat } from '../game';
import { placesByScore } from '../places';
import { FACES, pick } from '../random';
import { facts } from './facts';
import { FLIGHT, READING, REST, travelTime } from './pace';
import { HOME, START, YARD, isSafeSquare, squareOf } from './track';

export const SIX = 6;
/** This many sixes running end the turn, and the last of them is not played. */
const TOO_MANY_SIXES = 3;
const FIRST_PLACES = { classic: [YARD, YARD, YARD, YARD], quick: [START, YARD] };

/** A player's move is the number of one of their tokens, from 0. A roll is the move of chance. */
export type LudoMove = number | { roll: number };

/** This holds each token's progress, by seat. */
export type Tokens = readonly (readonly number[])[];

export interface Capture {
  seat: Seat;
  token: number;
  from: number;
}

export interface Step {
  token: number;
  from: number;
  to: number;
  captures: Capture[];
}

export interface LastRoll {
  seat: Seat;
  die: number;
  /** This is the move that was made with the roll. */
  step?: Step;
  /** This says why the roll could not be played. */
  lost?: 'noMove' | 'thirdSix';
}

export interface LudoPosition {
  tokens: Tokens;
  /** This seat is to move, or is the next to be rolled for. */
  seat: Seat;
  /** This roll is waiting to be played. */
  die: number | null;
  movable: number[];
  /** This counts the sixes that the seat has rolled running. */
  sixes: number;
  /** These seats have every token home, and are in the order in which they finished. */
  finished: readonly Seat[];
  /** This counts how often each seat has rolled each face. */
  rolls: readonly (readonly number[])[];
  last: LastRoll | null;
}

/** Returns where a roll takes a token, or null if the token cannot use it. */
export function destinationOf(from: number, die: number): number | null {
  if (from === YARD) return die === SIX ? START : null;
  return from + die <= HOME ? from + die : null;
}

/** Two tokens of one colour on a square protect each other. */
export const isPaired = (own: readonly number[], progress: number): boolean =>
  own.indexOf(progress) !== own.lastIndexOf(progress);

function capturesAt(tokens: Tokens, mover: Seat, to: number): Capture[] {
  const square = squareOf(mover, tokens.length, to);
  if (square === null || isSafeSquare(square)) return [];
  return tokens.flatMap((own, seat) => {
    const token = seat === mover ? -1 : own.findIndex((at) => squareOf(seat, tokens.length, at) === square);
    return token < 0 || isPaired(own, own[token]!) ? [] : [{ seat, token, from: own[token]! }];
  });
}

/** Returns what moving this token would do. It must be one of `movable`. */
export function stepOf({ tokens, seat, die }: LudoPosition, token: number): Step {
  const from = tokens[seat]![token]!;
  const to = destinationOf(from, die!)!;
  return { token, from, to, captures: capturesAt(tokens, seat, to) };
}

const isOver = ({ tokens, finished }: LudoPosition): boolean => finished.length >= tokens.length - 1;

function passTurn(position: LudoPosition): LudoPosition {
  let { seat } = position;
  do seat = (seat + 1) % position.tokens.length;
  while (position.finished.includes(seat));
  return { ...position, seat, sixes: 0 };
}

function roll(position: LudoPosition, die: number): LudoPosition {
  const { seat, tokens } = position;
  const counts = position.rolls[seat]!;
  const rolls = position.rolls.with(seat, counts.with(die - 1, counts[die - 1]! + 1));
  const sixes = die === SIX ? position.sixes + 1 : 0;
  if (sixes === TOO_MANY_SIXES)
    return passTurn({ ...position, rolls, last: { seat, die, lost: 'thirdSix' } });

  const movable = tokens[seat]!.flatMap((from, token) => (destinationOf(from, die) === null ? [] : [token]));
  if (movable.length > 0) return { ...position, rolls, sixes, die, movable, last: { seat, die } };
  const unplayed: LudoPosition = { ...position, rolls, sixes, last: { seat, die, lost: 'noMove' } };
  return die === SIX ? unplayed : passTurn(unplayed);
}

function advance(position: LudoPosition, token: number): LudoPosition {
  const { seat } = position;
  const die = position.die!;
  const step = stepOf(position, token);
  const tokens = position.tokens.with(seat, position.tokens[seat]!.with(token, step.to));
  for (const captured of step.captures)
    tokens[captured.seat] = tokens[captured.seat]!.with(captured.token, YARD);
  const next: LudoPosition = { ...position, tokens, die: null, movable: [], last: { seat, die, step } };

  if (tokens[seat]!.every((at) => at === HOME))
    return passTurn({ ...next, finished: [...next.finished, seat] });
  const rollsAgain = die === SIX || step.captures.length > 0 || step.to === HOME;
  return rollsAgain ? next : passTurn(next);
}

/** Coming out of the yard counts as one step. */
export const distanceLeft = (own: readonly number[]): number => own.reduce((sum, at) => sum + HOME - at, 0);

function standing({ tokens, finished }: LudoPosition): readonly number[] {
  const scoreOf = (own: readonly number[], seat: Seat): number =>
    finished.includes(seat) ? tokens.length - finished.indexOf(seat) : -distanceLeft(own);
  return placesByScore(tokens.map(scoreOf));
}

/** Tokens that stand together, on a square or in the yard, are one choice. */
function forcedMove({ tokens, seat, movable }: LudoPosition): number | undefined {
  const places = new Set(movable.map((token) => tokens[seat]![token]));
  return places.size === 1 ? movable[0] : undefined;
}

function pause(position: LudoPosition): number {
  const step = position.last?.step;
  if (step) return travelTime(step.from, step.to) + (step.captures.length > 0 ? FLIGHT : 0) + REST;
  const isChoice = position.die !== null && forcedMove(position) === undefined;
  return isChoice ? 0 : READING;
}

function start(options: Options = {}): LudoPosition {
  const seats = firstSeats(tableSizeOf(facts, options));
  return {
    tokens: seats.map(() => [...FIRST_PLACES[options.variant === 'quick' ? 'quick' : 'classic']]),
    seat: 0,
    die: null,
    movable: [],
    sixes: 0,
    finished: [],
    rolls: seats.map(() => FACES.map(() => 0)),
    last: null,
  };
}

export const ludo = {
  ...facts,
  start: (_random, _favoured, options) => start(options),
  seatCount: ({ tokens }) => tokens.length,
  turn: (position) => (position.die === null && !isOver(position) ? CHANCE : position.seat),
  seatOnShow: ({ last, seat }) => last?.seat ?? seat,
  chanceMove: (_position, random) => ({ roll: pick(FACES, random) }),
  legalMoves: ({ movable }) => movable,
  forcedMove,
  play: (position, move) => (typeof move === 'number' ? advance(position, move) : roll(position, move.roll)),
  outcome: (position) => (isOver(position) ? { places: standing(position), cells: [] } : null),
  standing,
  hasFinished: ({ finished }, seat) => finished.includes(seat),
  pause,
  board: ({ tokens }) => tokens,
} satisfies Game<LudoPosition, LudoMove>;
