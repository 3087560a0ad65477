// These functions work out what the hidden hands can be, from one seat's view alone.
import type { Random, Seat } from '../game';
import type { DominoView } from './position';
import { unseenIn } from './rules';
import { SUITS, anyIn, firstIn, setOf } from './tile-sets';
import type { TileSet } from './tile-sets';
import { SET, handSizeFor, indexOf, rankOf } from './tiles';
import type { Tile } from './tiles';

/** A slot is one face-down tile, with the set of tiles that it could be. The stock's slots have no seat. */
export interface Slot {
  seat: Seat | null;
  could: TileSet;
}

const ANY_TILE = setOf(SET);
const lacking = (ends: Tile): TileSet => ~(SUITS[ends[0]]! | SUITS[ends[1]]!);

/** Follows one seat's tiles through the hand. They are oldest first, so each could be whatever the one before could. */
function possibilitiesOf({ log, round, players, player, due, ends }: DominoView, seat: Seat): TileSet[] {
  const [lead] = log;
  // Nobody was dealt a tile that outranks the one which had to lead the match.
  const isLeadForced = round === 1 && lead && 'tile' in lead;
  const dealt = isLeadForced ? setOf(SET.filter((tile) => rankOf(tile) <= rankOf(lead.tile))) : ANY_TILE;
  let held = Array<TileSet>(handSizeFor(players.length)).fill(dealt);
  for (const event of log.filter((each) => each.seat === seat)) {
    if ('tile' in event) {
      // Taking the oldest slot that fits rules out nothing that is still possible.
      const bit = 1 << indexOf(event.tile);
      held.splice(
        held.findIndex((could) => could & bit),
        1,
      );
    } else {
      held = held.map((could) => could & lacking(event.ends));
      if (event.miss === 'draw') held.push(ANY_TILE);
    }
  }
  if (seat === player && (due === 'draw' || due === 'pass'))
    return held.map((could) => could & lacking(ends!));
  // A draw may have been called for a tile that has not come yet.
  return held.slice(0, players[seat]!.tiles.length);
}

export function slotsIn(view: DominoView): Slot[] {
  const unseen = setOf(unseenIn(view));
  const held = view.players.flatMap(({ tiles }, seat) =>
    tiles.includes(null) ? possibilitiesOf(view, seat).map((could) => ({ seat, could: could & unseen })) : [],
  );
  return [...held, ...Array<Slot>(view.stock).fill({ seat: null, could: unseen })];
}

/** Gives each slot a tile that it could be. A slot with no free tile left takes one from a slot that can change. */
function matchTiles(slots: readonly Slot[], random: Random): number[] {
  const tileIn: number[] = [];
  let [taken, tried] = [0, 0];
  function fill(slot: number): boolean {
    const { could } = slots[slot]!;
    if (could & ~taken) {
      tileIn[slot] = anyIn(could & ~taken, random);
      taken |= 1 << tileIn[slot];
      return true;
    }
    while (could & ~tried) {
      const tile = firstIn(could & ~tried);
      tried |= 1 << tile;
      if (!fill(tileIn.indexOf(tile))) continue;
      tileIn[slot] = tile;
      return true;
    }
    return false;
  }
  for (let slot = 0; slot < slots.length; slot++) {
    tried = 0;
    if (!fill(slot)) throw new Error('No hands agree with the play so far');
  }
  return tileIn;
}

/** Deals the hidden tiles at random, in a way that agrees with the slots. The last set is the stock. */
export function sampleHands(slots: readonly Slot[], seats: number, random: Random): TileSet[] {
  const tileIn = matchTiles(slots, random);
  // The matching favours the slots that it fills first, and random swaps even that out.
  for (let one = 0; one < slots.length; one++) {
    const other = Math.floor(random() * slots.length);
    const mine = tileIn[one]!;
    const theirs = tileIn[other]!;
    if (!(slots[one]!.could & (1 << theirs) && slots[other]!.could & (1 << mine))) continue;
    tileIn[one] = theirs;
    tileIn[other] = mine;
  }
  const hands = Array<TileSet>(seats + 1).fill(0);
  slots.forEach(({ seat }, slot) => (hands[seat ?? seats]! |= 1 << tileIn[slot]!));
  return hands;
}
