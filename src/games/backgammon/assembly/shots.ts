// This counts the rolls with which a side could hit or pin a lone checker.
import { BAR, POINTS, bit, countAt, facingOver, highest, pinnedOf, placesOver } from './board';

/** Each of these is a sum over the 36 rolls. */
export let shots = 0;
export let doubleShots = 0;
/** A hit on the hitter's point n sets its victim back by n pips. */
export let pipsAtRisk = 0;

function tally(hits: u32, rolls: i32): void {
  shots += hits ? rolls : 0;
  doubleShots += hits & (hits - 1) ? rolls : 0;
  pipsAtRisk += rolls * max(0, highest(hits));
}

export function countShots(side: usize, other: usize, closed: u32): void {
  shots = doubleShots = pipsAtRisk = 0;
  const held = placesOver(side, 0);
  const targets = facingOver(other, 0) & ~closed & ~held;
  if (targets === 0) return;
  const open = POINTS & ~closed;
  const free = held & ~pinnedOf(side);
  const waiting = countAt(side, BAR);
  const first = waiting > 0 ? bit(BAR) : free;

  for (let high: u32 = 1; high <= 6; high++) {
    const afterHigh = (first >> high) & open;
    for (let low: u32 = 1; low < high; low++) {
      const afterLow = (first >> low) & open;
      let reached = afterHigh | afterLow;
      if (waiting < 2) {
        reached |= afterHigh ? ((free | afterHigh) >> low) & open : 0;
        reached |= afterLow ? ((free | afterLow) >> high) & open : 0;
      }
      tally(reached & targets, 2);
    }
    let reached = afterHigh;
    for (let made = max(1, waiting); made < 4 && reached; made++)
      reached |= ((free | reached) >> high) & open;
    tally(reached & targets, 1);
  }
}
