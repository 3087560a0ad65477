// The bot judges a move by playing the rest of the hand quickly, with every seat following a rule of thumb.
import type { Random, Seat } from '../game';
import type { HandResult } from './position';
import { scoreHand } from './scoring';
import { SUITS, anyIn, firstIn, sizeOf } from './tile-sets';
import type { TileSet } from './tile-sets';
import { SET, isDouble, weightOf } from './tiles';
import type { Tile } from './tiles';

const WEIGHTS = SET.map(weightOf);
/** A double is worth this many pips more to be rid of, since it fits only one number. */
const DOUBLE = 6;
/** Each tile that the player could follow a move with is worth this many pips. */
const FOLLOW_UP = 3;
const URGENCY = SET.map((tile) => weightOf(tile) + (isDouble(tile) ? DOUBLE : 0));

function pipsOf(set: TileSet): number {
  let pips = 0;
  for (let left = set; left; left &= left - 1) pips += WEIGHTS[firstIn(left)]!;
  return pips;
}

/** The rule of thumb is to shed doubles and heavy tiles, and to leave ends that one's own hand can follow. */
export const appealOf = (hand: TileSet, tile: number, oneEnd: number, otherEnd: number): number =>
  URGENCY[tile]! + FOLLOW_UP * sizeOf(hand & ~(1 << tile) & (SUITS[oneEnd]! | SUITS[otherEnd]!));

/** Plays on from the turn after `last`. `hands` has a set for each seat and then the stock, and is used up. */
export function playOut(hands: TileSet[], ends: Tile, last: Seat, random: Random): HandResult {
  const seats = hands.length - 1;
  let stock = hands.pop()!;
  let [left, right] = ends;
  let seat = last;
  for (let passes = 0; hands[seat] && passes < seats;) {
    seat = (seat + 1) % seats;
    const fitting = SUITS[left]! | SUITS[right]!;
    let hand = hands[seat]!;
    while (stock && !(hand & fitting)) {
      const drawn = 1 << anyIn(stock, random);
      hand |= drawn;
      stock ^= drawn;
    }
    passes++;
    let most = -1;
    let played = 0;
    const wasLeft = left;
    const wasRight = right;
    for (let end = 0; end < 2; end++) {
      const covered = end === 0 ? wasLeft : wasRight;
      const kept = end === 0 ? wasRight : wasLeft;
      for (let options = hand & SUITS[covered]!; options; options &= options - 1) {
        const tile = firstIn(options);
        const opened = WEIGHTS[tile]! - covered;
        const appeal = appealOf(hand, tile, opened, kept);
        if (appeal <= most) continue;
        most = appeal;
        played = 1 << tile;
        left = opened;
        right = kept;
        passes = 0;
      }
    }
    hands[seat] = hand ^ played;
  }
  return scoreHand(hands.map(pipsOf), hands[seat] ? null : seat);
}
