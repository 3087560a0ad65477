// This player follows rules of thumb for محبوسة and ٣١, with no network. It is what the engine is measured against there.
import { HOME, OFF, START, opposite } from '../../src/games/backgammon/position';
import { moverBoard } from '../../src/games/backgammon/rules';
import { hasContact, stepsWith, turned } from '../../src/games/backgammon/steps';
import type { Board } from '../../src/games/backgammon/steps';
import { turnsWith } from '../../src/games/backgammon/turns';
import { FACES } from '../../src/games/random';
import type { Player } from './games';

const POINTS = Array.from({ length: START }, (_, at) => at + 1);

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** In a race, checkers go home by the shortest way, and then come off. */
function raceWorth({ own }: Board): number {
  const outside = sumOf(POINTS.map((point) => own[point]! * (point > HOME ? point : 0)));
  return 20 * own[OFF]! - outside + POINTS.filter((point) => point <= HOME && own[point]! > 0).length;
}

/** Each point in a run of blocking points is worth more than the last, while the other side has yet to pass it. */
function wallWorth({ other }: Board, blocks: (point: number) => boolean): number {
  let run = 0;
  return sumOf(
    POINTS.map((point) => {
      const behind = sumOf(other.slice(opposite(point) + 1));
      run = blocks(point) ? run + 1 : 0;
      return behind > 0 ? Math.min(run, HOME) * (1 + behind / 10) : 0;
    }),
  );
}

const stackCost = ({ own }: Board): number =>
  sumOf(POINTS.map((point) => (point < START ? Math.max(0, own[point]! - 3) : 0)));

/** A pin is worth more the farther its victim is from home, and on the start it wins the game. */
const pinWorth = (point: number): number => (point === START ? 300 : 10 + point ** 2 / 6);

/** Estimates the chance that a lone checker is reached: by one die from up to six pips away, or by both. */
function riskAt({ other, otherPinned }: Board, point: number): number {
  const missed = POINTS.filter((from) => other[from]! > 0 && !otherPinned.includes(from))
    .map((from) => from - opposite(point))
    .map((pips) => (pips < 1 ? 1 : pips <= 6 ? 0.62 : pips <= 12 ? 0.89 : 0.98));
  return 1 - missed.reduce<number>((all, each) => all * each, 1);
}

function mahbousaWorth(board: Board): number {
  const { own, ownPinned, otherPinned } = board;
  const isPinning = (point: number): boolean => otherPinned.includes(opposite(point));
  const lone = POINTS.filter((point) => own[point] === 1 && !isPinning(point) && !ownPinned.includes(point));
  return (
    sumOf(otherPinned.map(pinWorth)) -
    sumOf(lone.map((point) => riskAt(board, point) * pinWorth(point))) +
    wallWorth(board, (point) => own[point]! > 1 || isPinning(point)) -
    stackCost(board) / 2 +
    raceWorth(board) / 10
  );
}

const stuckFaces = (board: Board): number => FACES.filter((die) => stepsWith(board, die).length === 0).length;

/** It takes points in the other side's way, keeps its own dice playable, and does not leave checkers behind. */
function thirtyOneWorth(board: Board): number {
  const { own } = board;
  return (
    wallWorth(board, (point) => own[point]! > 0) +
    4 * (stuckFaces(turned(board)) - stuckFaces(board)) -
    2 * own[START]! -
    stackCost(board) +
    raceWorth(board) / 5
  );
}

function worthOf(start: Board, played: Board): number {
  if (!hasContact(start)) return raceWorth(played);
  return played.variant === 'mahbousa' ? mahbousaWorth(played) : thirtyOneWorth(played);
}

export const sensiblePlayer: Player = (position) => {
  const start = moverBoard(position);
  const turns = [...turnsWith(start, position.dice!)];
  const worths = turns.map(({ board }) => worthOf(start, board));
  return { steps: turns[worths.indexOf(Math.max(...worths))]!.steps };
};
