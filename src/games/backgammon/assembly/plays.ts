// This lists the boards that a roll can lead to. Each is turned round, so that the opponent is about to roll.
import {
  BAR,
  BOARD_BYTES,
  CHECKERS,
  OFF,
  SIDE_BYTES,
  bit,
  closedTo,
  copyBoard,
  copySide,
  countAt,
  highest,
} from './board';
import { isFirstRunning, makeStep, sourcesFor } from './steps';

/** Fifteen checkers can share four steps in 3,060 ways. */
const MOST_PLAYS = 3060;
const SEEN_SLOTS = 2048;
/** A turn that uses every die, or that ends the game, ranks above any other. */
const WHOLE_TURN = 100;

export const plays = memory.data(MOST_PLAYS * <i32>BOARD_BYTES, 16);
const partial = memory.data(5 * <i32>BOARD_BYTES, 16);
const dice = memory.data(4);
const seen = memory.data(SEEN_SLOTS * 8, 8);

let playCount = 0;
let diceCount = 0;
let closed: u32 = 0;
let bestRank = 0;
/** Adding this to a hash makes the entries of earlier listings useless, so that the table need not be cleared. */
let listing: u64 = 0;

export function playAt(index: i32): usize {
  return plays + usize(index) * BOARD_BYTES;
}

/** It may miss a repeat, which only costs an evaluation. */
function isRepeat(board: usize): bool {
  let hash = u64(bestRank);
  for (let at: usize = 0; at < BOARD_BYTES; at += 8)
    hash = rotl(hash ^ load<u64>(board + at), 29) * 0x9e3779b97f4a7c15;
  const slot = seen + usize(hash >> 53) * 8;
  const wasSeen = load<u64>(slot) === hash + listing;
  store<u64>(slot, hash + listing);
  return wasSeen;
}

/** Only the turns that play the most are legal: more dice rank higher, and then the higher die. */
function keep(board: usize, rank: i32): void {
  if (rank < bestRank) return;
  if (rank > bestRank) playCount = 0;
  bestRank = rank;
  if (isRepeat(board)) return;
  const play = playAt(playCount++);
  copySide(play, board + SIDE_BYTES);
  copySide(play + SIDE_BYTES, board);
}

function extend(made: i32, farthest: i32): void {
  const board = partial + usize(made) * BOARD_BYTES;
  if (made === diceCount || countAt(board, OFF) === CHECKERS) {
    keep(board, WHOLE_TURN);
    return;
  }
  const die = i32(load<u8>(dice + usize(made)));
  let sources = sourcesFor(board, closed, die);
  if (sources === 0) keep(board, made * i32(load<u8>(dice)));
  // The steps of a double can be made in any order, so only the order from back to front is tried.
  const isOrdered = diceCount === 4 && !isFirstRunning(board);
  sources &= bit(farthest + 1) - 1;
  while (sources) {
    const from = highest(sources);
    sources ^= bit(from);
    copyBoard(board + BOARD_BYTES, board);
    makeStep(board + BOARD_BYTES, from, die);
    extend(made + 1, isOrdered ? from : BAR);
  }
}

function playInOrder(first: i32, second: i32): void {
  memory.fill(dice, u8(second), 4);
  store<u8>(dice, first);
  extend(0, BAR);
}

/** Fills `plays`, and returns how many there are. A roll that cannot be played gives one. */
export function listPlays(board: usize, first: i32, second: i32): i32 {
  copyBoard(partial, board);
  closed = closedTo(board, board + SIDE_BYTES);
  diceCount = first === second ? 4 : 2;
  playCount = 0;
  bestRank = 0;
  listing++;
  playInOrder(first, second);
  if (first !== second) playInOrder(second, first);
  return playCount;
}
