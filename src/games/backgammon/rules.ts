// Tawla is three games on one board. docs/rules.md states the rules.
import { CHANCE, otherSeat } from '../game';
import type { Game, Outcome, Random, Seat } from '../game';
import { placesByScore } from '../places';
import { FACES, pick } from '../random';
import { bearingOffSteps, canLeaveBearingOff } from './bear-off';
import { resultAfterTurn } from './ending';
import { facts } from './facts';
import { bySide, isRoll, sideOf, startingCounts } from './position';
import type { BackgammonMove, BackgammonPosition, Dice, Play, Roll, Variant } from './position';
import { afterSteps, boardFor, isAllOff, isSameBoard, layoutOf } from './steps';
import type { Board } from './steps';
import { beginTurn, isComplete, turnsWith, withStep } from './turns';
import type { Turn } from './turns';

/** The end of a game stays on show for this many milliseconds before the match goes on. */
const RESULT_PAUSE = 4000;
/** A roll that leaves no choice is on show for this long, while the play before it is still being shown. */
const READING_PAUSE = 1400;
const MOST_STEPS = 4;

/** This is the board of the seat that is to play the dice. */
export const moverBoard = (position: BackgammonPosition): Board => boardFor(position, position.seat!);

function newGame(variant: Variant): Omit<BackgammonPosition, 'matchTo' | 'seat' | 'score'> {
  const counts = startingCounts(variant);
  return {
    variant,
    checkers: { white: counts, black: counts },
    pinned: { white: [], black: [] },
    dice: null,
    lastDice: null,
    result: null,
    auto: [],
  };
}

/** A drawn game ends a single game, and scores nothing in a match. */
function outcome({ result, score, matchTo }: BackgammonPosition): Outcome | null {
  if (!result || (matchTo > 1 && Math.max(score.white, score.black) < matchTo)) return null;
  return { places: placesByScore([score.white, score.black]), cells: [] };
}

function legalMoves(position: BackgammonPosition): Play[] {
  if (!position.dice) return [];
  return Array.from(turnsWith(moverBoard(position), position.dice), ({ steps }) => ({ steps }));
}

/** Steps may come in any legal order. The game's own copy is the listed play that leads to the same board. */
function findMove(position: BackgammonPosition, wanted: unknown): Play | undefined {
  const { steps, auto } = (wanted ?? {}) as { steps?: unknown; auto?: unknown };
  if (!position.dice || !Array.isArray(steps) || steps.length > MOST_STEPS) return undefined;
  const board = moverBoard(position);
  if (auto === true && !canLeaveBearingOff(board)) return undefined;

  let played: Turn | undefined = beginTurn(board, position.dice);
  for (const step of steps)
    played = played && Array.isArray(step) && step.length === 2 ? withStep(played, step) : undefined;
  if (!played || !isComplete(played)) return undefined;

  // Every way of bearing off the last checker has the same result, whatever it hits on the way.
  for (const turn of turnsWith(board, position.dice, played.board))
    if (isAllOff(played.board) ? isAllOff(turn.board) : isSameBoard(turn.board, played.board))
      return { steps: turn.steps, ...(auto === true && { auto }) };
  return undefined;
}

function forcedMove(position: BackgammonPosition): Play | undefined {
  const { dice, seat, auto } = position;
  if (!dice) return undefined;
  if (auto.includes(seat!)) return { steps: bearingOffSteps(moverBoard(position), dice) };
  const [first, second] = turnsWith(moverBoard(position), dice);
  return second ? undefined : { steps: first!.steps };
}

/** An opening roll is one die each, and a tie is rolled again. */
function chanceMove({ seat }: BackgammonPosition, random: Random): Roll {
  const first = pick(FACES, random);
  const faces = seat === null ? FACES.filter((face) => face !== first) : FACES;
  return { roll: [first, pick(faces, random)] };
}

/** The higher die of an opening roll starts, and plays both numbers. */
function roll(position: BackgammonPosition, [first, second]: Dice): BackgammonPosition {
  return {
    ...position,
    ...(position.result && newGame(position.variant)),
    seat: position.seat ?? (first > second ? 0 : 1),
    dice: first > second ? [first, second] : [second, first],
  };
}

function playTurn(position: BackgammonPosition, seat: Seat, { steps, auto }: Play): BackgammonPosition {
  const played: BackgammonPosition = {
    ...position,
    ...layoutOf(afterSteps(moverBoard(position), steps), seat),
    seat: otherSeat(seat),
    dice: null,
    lastDice: position.dice,
    auto: auto ? [...position.auto, seat] : position.auto,
  };
  const result = resultAfterTurn(played, seat);
  if (!result) return played;
  const score = bySide(
    seat,
    sideOf(position.score, seat) + result.points,
    sideOf(position.score, otherSeat(seat)),
  );
  // The winner starts the next game. After a draw, an opening roll decides.
  return { ...played, result, score, seat: result.winner };
}

function pause(position: BackgammonPosition): number {
  if (position.result) return outcome(position) ? 0 : RESULT_PAUSE;
  return forcedMove(position) ? READING_PAUSE : 0;
}

export const backgammon: Game<BackgammonPosition, BackgammonMove> = {
  ...facts,
  start: (_random, _favoured, options) => ({
    ...newGame((options?.variant as Variant | undefined) ?? facts.options.variant[0]),
    matchTo: Number(options?.matchTo ?? facts.options.matchTo[0]),
    seat: null,
    score: { white: 0, black: 0 },
  }),
  turn: ({ dice, seat }) => (dice ? seat! : CHANCE),
  seatOnShow: ({ seat, result }) => (seat === null || result ? CHANCE : seat),
  legalMoves,
  findMove,
  chanceMove,
  forcedMove,
  play: (position, move) =>
    isRoll(move) ? roll(position, move.roll) : playTurn(position, position.seat!, move),
  outcome,
  pause,
  board: ({ checkers }) => checkers,
};
