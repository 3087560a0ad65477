// This judges a board without looking ahead: by the rules if the game is over, and otherwise by a network.
import {
  CHECKERS,
  OFF,
  SIDE_BYTES,
  STANDARD,
  START,
  THIRTY_ONE,
  bit,
  closedTo,
  countAt,
  hasContact,
  pinnedOf,
  variant,
} from './board';
import { CONTACT_INPUTS, RACE_INPUTS, describe } from './inputs';
import { Network, OUTPUTS } from './network';
import { outlookOf } from './outlook';
import { stuckFaces } from './steps';

/** A weight is stored in two bytes, and a variant's file may have 150,000. */
const MOST_WEIGHTS = 75_000;

export const weights = heap.alloc(MOST_WEIGHTS * 4);
export const contactNetwork = new Network([CONTACT_INPUTS, 160, 64, 32, OUTPUTS], weights);
/** Once the sides have passed each other the game is a race, which a much smaller network judges well. */
export const raceNetwork = new Network([RACE_INPUTS, 32, 32, OUTPUTS], contactNetwork.last.weightsEnd);
export const weightCount = i32((raceNetwork.last.weightsEnd - weights) / 4);

/** This counts the boards that have been judged, which is how a search measures its work. */
export let evaluations = 0;

function isStartPinned(side: usize): bool {
  return (pinnedOf(side) & bit(START)) !== 0;
}

function isStuck(side: usize, other: usize): bool {
  return stuckFaces(side, closedTo(side, other)) === 6;
}

function isLost(side: usize, other: usize): bool {
  return countAt(other, OFF) === CHECKERS || (isStartPinned(side) && countAt(other, START) === 0);
}

function isDrawn(side: usize, other: usize): bool {
  if (variant === STANDARD) return false;
  return (isStartPinned(side) && isStartPinned(other)) || (isStuck(side, other) && isStuck(other, side));
}

export function isOver(board: usize): bool {
  return isLost(board, board + SIDE_BYTES) || isDrawn(board, board + SIDE_BYTES);
}

function resultOf(board: usize): v128 {
  if (!isLost(board, board + SIDE_BYTES)) return outlookOf(0.5, 0, 0);
  const off = countAt(board, OFF);
  return outlookOf(0, 0, variant === THIRTY_ONE ? 1 - f32(off) / f32(CHECKERS - 1) : f32(off === 0));
}

export function networkFor(board: usize): Network {
  return hasContact(board) ? contactNetwork : raceNetwork;
}

export function runNetwork(network: Network, board: usize): v128 {
  return network.run(describe(board, network.first.list, network === contactNetwork));
}

/** A side that has borne off a checker can no longer lose every extra point, whatever a network makes of it. */
function extraAtRisk(side: usize): f32 {
  return f32(variant === THIRTY_ONE || countAt(side, OFF) === 0);
}

export function evaluate(board: usize): v128 {
  evaluations++;
  if (isOver(board)) return resultOf(board);
  const possible = outlookOf(1, extraAtRisk(board + SIDE_BYTES), extraAtRisk(board));
  return f32x4.mul(runNetwork(networkFor(board), board), possible);
}
