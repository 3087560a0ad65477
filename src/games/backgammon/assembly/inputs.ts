// This turns a board into a network's inputs: where the checkers are, and measures that a small network would find
// hard to work out for itself. Changing any of it means training again.
import {
  BAR,
  HOME,
  HOME_POINTS,
  OFF,
  POINTS,
  SIDE_BYTES,
  START,
  bit,
  closedTo,
  countAt,
  highest,
  pinnedOf,
  placesOver,
} from './board';
import { escapesFrom } from './escapes';
import { listInput } from './network';
import { countShots, doubleShots, pipsAtRisk, shots } from './shots';
import { isFirstRunning, stuckFaces } from './steps';

/** A place has an input each for one checker, for two, for three or more, and for the number beyond three. */
const PER_PLACE = 4;
const RACE_MEASURES = 4;
const CONTACT_MEASURES = 16;
const RACE_SIDE = BAR * PER_PLACE + RACE_MEASURES;
const CONTACT_SIDE = START + CONTACT_MEASURES;

/** The last input of a race is the lead in it. With contact, more inputs follow. */
export const RACE_INPUTS = 2 * RACE_SIDE + 1;
export const CONTACT_INPUTS = RACE_INPUTS + 2 * CONTACT_SIDE;

/** These are the points of the other side's home, where a checker comes in from the bar. */
const ENTRY_POINTS = HOME_POINTS << u32(START - HOME);

let end: usize = 0;
let nextInput = 0;

/** Sets the next input. A typical large value is given as the scale, so that inputs stay near 1. */
function measure(value: i32, scale: f32): void {
  end = listInput(end, nextInput++, f32(value) / scale);
}

/** Describes where a side's checkers are, and returns its pips. */
function describeCheckers(side: usize): i32 {
  let pips = 0;
  let pipsToHome = 0;
  let crossings = 0;
  for (let held = placesOver(side, 0); held; held &= held - 1) {
    const place = i32(ctz(held));
    const count = countAt(side, place);
    const first = nextInput + (place - 1) * PER_PLACE;
    end = listInput(end, first + min(count, 3) - 1, 1);
    end = listInput(end, first + 3, f32(max(0, count - 3)) / 3);
    pips += count * place;
    pipsToHome += count * max(0, place - HOME);
    crossings += count * ((place - 1) / HOME);
  }
  nextInput += BAR * PER_PLACE;
  measure(pips, 150);
  measure(pipsToHome, 80);
  measure(crossings, 16);
  measure(countAt(side, OFF), 6);
  return pips;
}

function describePins(side: usize): void {
  for (let pinned = pinnedOf(side); pinned; pinned &= pinned - 1)
    end = listInput(end, nextInput + i32(ctz(pinned)) - 1, 1);
  nextInput += START;
}

/** Describes how well the other side's points would hold a checker back, and how well they hold the rearmost. */
function describeBlockade(side: usize, closed: u32): void {
  const rearmost = highest(placesOver(side, 0));
  let fewest = 36;
  let fewestAhead = 36;
  for (let place = 9; place <= BAR; place++) {
    fewest = min(fewest, escapesFrom(place, closed));
    fewestAhead = place <= rearmost ? fewest : fewestAhead;
  }
  measure(36 - escapesFrom(rearmost, closed), 24);
  measure(36 - fewest, 24);
  measure(36 - fewestAhead, 24);
  const entriesClosed = i32(popcnt(closed & ENTRY_POINTS));
  measure(entriesClosed * entriesClosed, 24);
  measure(countAt(side, BAR) > 0 ? entriesClosed * entriesClosed : 0, 24);
  measure(stuckFaces(side, closed), 4);
}

/** Describes how far a side must go to break contact, and how long it can wait before it gives up a point. */
function describeTiming(side: usize, other: usize, closed: u32): void {
  const contactEnds = BAR - highest(placesOver(other, 0));
  let pipsInContact = 0;
  let sparePips = 0;
  let blockedRolls = 0;
  for (let held = placesOver(side, 0); held; held &= held - 1) {
    const place = i32(ctz(held));
    const count = countAt(side, place);
    const isAnchor = count > 1 && (bit(place) & ENTRY_POINTS) !== 0;
    pipsInContact += count * max(0, place + 1 - contactEnds);
    sparePips += (isAnchor ? count - 2 : count) * max(0, place - HOME);
    blockedRolls += count * (36 - escapesFrom(place, closed));
  }
  measure(pipsInContact, 150);
  measure(sparePips, 60);
  measure(blockedRolls, 120);
}

function describeContact(side: usize, other: usize): void {
  const closed = closedTo(side, other);
  const anchors = placesOver(side, 1) & POINTS;
  describePins(side);
  describeBlockade(side, closed);
  describeTiming(side, other, closed);
  countShots(side, other, closed);
  measure(shots, 18);
  measure(doubleShots, 12);
  measure(pipsAtRisk, 250);
  measure(highest(placesOver(side, 0)), 24);
  measure(highest(anchors) + 1, 24);
  measure(anchors & ENTRY_POINTS ? BAR - i32(ctz(anchors & ENTRY_POINTS)) : 0, 6);
  measure(i32(isFirstRunning(side)), 1);
}

/** Writes a board's inputs into a layer's list, and returns the list's end. */
export function describe(board: usize, list: usize, hasContact: bool): usize {
  const other = board + SIDE_BYTES;
  end = list;
  nextInput = 0;
  const ownPips = describeCheckers(board);
  const otherPips = describeCheckers(other);
  // Being on roll is worth four pips, and the luck in a race grows with the square root of its length.
  measure(otherPips - ownPips + 4, 2 * Mathf.sqrt(f32(ownPips + otherPips)));
  if (hasContact) {
    describeContact(board, other);
    describeContact(other, board);
  }
  return end;
}
