// The engine plays itself, and each board is taught what the boards after it say, as in TD(λ).
import { BOARD_BYTES, copyBoard } from '../board';
import { evaluate, isOver } from '../evaluate';
import { equityOf, mirrored, reversed } from '../outlook';
import { listPlays, playAt } from '../plays';
import { lookAhead } from '../search';
import { below, random, within } from './random';
import { addSample } from './samples';

/** An untrained network can hit back and forth for a very long time, so a game is cut off here. */
const MOST_TURNS = 500;
/** A turn has its board, what one ply ahead says of it, and the network's own view. */
const TURN_BYTES = BOARD_BYTES + 32;
const AHEAD = BOARD_BYTES;
const OWN_VIEW = BOARD_BYTES + 16;
/** This is the share of a later board's error that is passed back to the board before it. */
const LAMBDA: f32 = 0.7;

const turns = heap.alloc((MOST_TURNS + 1) * TURN_BYTES);
const wasBestPlayed = new StaticArray<bool>(MOST_TURNS);

function turnAt(index: i32): usize {
  return turns + usize(index) * TURN_BYTES;
}

/** Some sides play carelessly, so that the network also learns the positions that people get into. */
function pickCarelessness(): f32 {
  const draw = random();
  return draw < 0.7 ? 0.01 : draw < 0.92 ? 0.1 : 0.4;
}

/** Rolls and plays a turn, and writes the next turn's board. */
function playTurn(index: i32, carelessness: f32, stake: f32): void {
  const turn = turnAt(index);
  const next = turnAt(index + 1);
  const count = listPlays(turn, 1 + below(6), 1 + below(6));
  let bestEquity = -f32.MAX_VALUE;
  let chosenAppeal = -f32.MAX_VALUE;
  let chosenEquity: f32 = 0;
  for (let play = 0; play < count; play++) {
    const outlook = evaluate(playAt(play));
    const equity = -equityOf(outlook, stake, stake);
    if (equity > bestEquity) {
      bestEquity = equity;
      v128.store(turn + AHEAD, reversed(outlook));
    }
    const appeal = equity + within(carelessness);
    if (appeal > chosenAppeal) {
      chosenAppeal = appeal;
      chosenEquity = equity;
      copyBoard(next, playAt(play));
      v128.store(next + OWN_VIEW, outlook);
    }
  }
  wasBestPlayed[index] = bestEquity - chosenEquity < 0.02;
}

function addSamples(length: i32): void {
  let laterError = f32x4.splat(0);
  for (let index = length - 1; index >= 0; index--) {
    const turn = turnAt(index);
    const passedBack = f32x4.mul(mirrored(laterError), f32x4.splat(wasBestPlayed[index] ? LAMBDA : 0));
    const sum = f32x4.add(v128.load(turn + AHEAD), passedBack);
    const target = f32x4.min(f32x4.max(sum, f32x4.splat(0)), f32x4.splat(1));
    addSample(turn, target);
    laterError = f32x4.sub(target, v128.load(turn + OWN_VIEW));
  }
}

/**
 * Plays a game and keeps its boards as samples. With `triesEveryRoll` a board is judged by all its rolls, and not by
 * the one that came, which takes the luck out of a sample at twenty times the cost.
 */
export function playGame(start: usize, stake: f32, triesEveryRoll: bool): void {
  const firstSide = pickCarelessness();
  const secondSide = pickCarelessness();
  copyBoard(turns, start);
  v128.store(turns + OWN_VIEW, evaluate(start));
  let length = 0;
  for (; length < MOST_TURNS && !isOver(turnAt(length)); length++) {
    playTurn(length, length % 2 === 0 ? firstSide : secondSide, stake);
    if (triesEveryRoll) v128.store(turnAt(length) + AHEAD, lookAhead(turnAt(length), 1, stake, stake));
  }
  addSamples(length);
}
