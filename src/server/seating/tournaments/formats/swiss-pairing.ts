// A Swiss round is paired as a matching of least cost, in which each possible game has a cost.
import { areBlocked } from '../../../people';
import type { Blocks } from '../../../people';
import type { Matcher } from './format';
import { compareSides, sidesAfter } from './sides';
import type { Sides } from './sides';

export interface Contender {
  id: string;
  lot: number;
  score: number;
  sides: Sides;
  met: ReadonlySet<string>;
  mayHaveBye: boolean;
}

interface Round {
  roundsPlayed: number;
  /** The count includes the round that is being paired. */
  roundsLeft: number;
  blocks: Blocks;
  match: Matcher;
}

/** A pair is two indexes into the list of players, with the higher-ranked player first. */
type Pair = [number, number];
type IsAllowed = (...pair: Pair) => boolean;
/** Stands for the opponent of the player who has the bye. */
export const BYE = -1;

/** These are the parts of a game's cost. Each outweighs those before it. */
const COST = { placeApart: 1, sameSideDue: 400, halfPointApart: 1000, barredSide: 1e7, block: 1e8 };
const HEAVIEST = 1e9;
/** An opponent is looked for this far down the standings, plus twice the number of rounds played. */
const REACH = 20;
/** A field up to this size can run out of legal pairings, so its later rounds are tried out first. */
const SMALL_FIELD = 32;
/** Trying out the later rounds may take at most this many matchings. */
const MOST_TRIES = 150;

const shareABarredSide = (a: Contender, b: Contender): boolean =>
  a.sides.barred !== 0 && a.sides.barred === b.sides.barred;

type Fault = (a: Contender, b: Contender, round: Round) => boolean;

/** FIDE's rules let the last round give someone a barred side. */
const breaksSides: Fault = (a, b, { roundsLeft }) => roundsLeft > 1 && shareABarredSide(a, b);
const breaksBlock: Fault = (a, b, { blocks }) => areBlocked(blocks, a.id, b.id);

/** A small field tries to avoid each of these sets of faults in turn, from the strictest to none. */
const FAULTS_TO_AVOID = [[breaksBlock, breaksSides], [breaksBlock], [breaksSides], []];

function costOf(higher: Contender, lower: Contender, placesApart: number, round: Round): number {
  return (
    COST.placeApart * placesApart +
    COST.sameSideDue * Number(higher.sides.balance * lower.sides.balance > 0) +
    COST.halfPointApart * (2 * (higher.score - lower.score)) ** 2 +
    COST.barredSide * Number(shareABarredSide(higher, lower)) +
    COST.block * Number(breaksBlock(higher, lower, round))
  );
}

/** Among an odd number, the vertex after the last player stands for the bye. */
function edgesAmong(players: Contender[], round: Round, isAllowed: IsAllowed): Int32Array {
  const edges: number[] = [];
  for (const [at, player] of players.entries()) {
    const last = Math.min(players.length - 1, at + REACH + 2 * round.roundsPlayed);
    for (let other = at + 1; other <= last; other++)
      if (!player.met.has(players[other]!.id) && isAllowed(at, other))
        edges.push(at, other, HEAVIEST - costOf(player, players[other]!, other - at, round));
    if (players.length % 2 === 1 && player.mayHaveBye && isAllowed(at, BYE)) {
      const aboveLast = 2 * (player.score - players.at(-1)!.score);
      const cost = 4 * COST.halfPointApart * aboveLast ** 2 + 2 * (players.length - at);
      edges.push(at, players.length, HEAVIEST - cost);
    }
  }
  return Int32Array.from(edges);
}

/**
 * Finds the cheapest round of allowed pairs, with its bye last. It is empty if not everyone can be paired.
 */
async function cheapestRound(players: Contender[], round: Round, isAllowed: IsAllowed): Promise<Pair[]> {
  const mates = await round.match(edgesAmong(players, round, isAllowed));
  const games: Pair[] = [];
  const byes: Pair[] = [];
  for (const at of players.keys()) {
    const mate = mates[at] ?? -1;
    if (mate === players.length) byes.push([at, BYE]);
    else if (mate > at) games.push([at, mate]);
  }
  // One player has to sit out if nobody is left who may have the bye.
  const maySitOut = players.some(({ mayHaveBye }) => mayHaveBye) ? 0 : 1;
  const unpaired = players.length - 2 * games.length - byes.length;
  return games.length === 0 || unpaired > maySitOut ? [] : [...games, ...byes];
}

/**
 * Returns the players as these pairs would leave them. Results do not matter, since scores rule no game out.
 */
function playersAfter(players: Contender[], pairs: Pair[]): Contender[] {
  const after = [...players];
  for (const [a, b] of pairs) {
    const [one, other] = [players[a]!, players[b]];
    if (!other) {
      after[a] = { ...one, mayHaveBye: false };
      continue;
    }
    const side = (compareSides(one.sides, other.sides) || one.lot - other.lot) < 0 ? 1 : -1;
    after[a] = { ...one, sides: sidesAfter(one.sides, side), met: new Set(one.met).add(other.id) };
    after[b] = {
      ...other,
      sides: sidesAfter(other.sides, side > 0 ? -1 : 1),
      met: new Set(other.met).add(one.id),
    };
  }
  return after;
}

/**
 * Yields every round of allowed pairs once, beginning with the cheapest. The others are found by keeping some
 * of a round's upper tables and ruling out the next, so that the leaders' games are the last to change.
 */
async function* roundsAmong(
  players: Contender[],
  round: Round,
  isAllowed: IsAllowed,
  hasTries: () => boolean,
): AsyncGenerator<Pair[]> {
  const queue = [isAllowed];
  for (const allows of queue) {
    if (!hasTries()) return;
    const pairs = await cheapestRound(players, round, allows);
    if (pairs.length > 0) yield pairs;
    // Once all the other tables are kept, the last has no alternative.
    for (let table = pairs.length - 2; table >= 0; table--) {
      const [kept, ruledOut] = [pairs.slice(0, table), pairs[table]!];
      queue.push((a, b) => {
        const isThis = (pair: Pair): boolean => pair[0] === a && pair[1] === b;
        const splits = (pair: Pair): boolean => !isThis(pair) && (pair.includes(a) || pair.includes(b));
        return allows(a, b) && !isThis(ruledOut) && !kept.some(splits);
      });
    }
  }
}

/** Finds a round after which all the remaining rounds can be played without any of these faults. */
async function roundThatLeavesOthersPlayable(
  first: Contender[],
  start: Round,
  faults: Fault[],
): Promise<Pair[] | null> {
  let triesLeft = MOST_TRIES;
  async function search(players: Contender[], round: Round): Promise<Pair[] | null> {
    const next = { ...round, roundsPlayed: round.roundsPlayed + 1, roundsLeft: round.roundsLeft - 1 };
    const isAllowed: IsAllowed = (a, b) =>
      b === BYE || !faults.some((fault) => fault(players[a]!, players[b]!, round));
    for await (const pairs of roundsAmong(players, round, isAllowed, () => triesLeft-- > 0)) {
      if (next.roundsLeft === 0 || (await search(playersAfter(players, pairs), next))) return pairs;
    }
    return null;
  }
  return search(first, start);
}

/** `players` are in the order of the standings. The result is empty if no round can be paired. */
export async function pairSwiss(players: Contender[], round: Round): Promise<Pair[]> {
  const cheapest = await cheapestRound(players, round, () => true);
  if (cheapest.length === 0 || players.length > SMALL_FIELD || round.roundsLeft === 1) return cheapest;
  for (const faults of FAULTS_TO_AVOID) {
    const pairs = await roundThatLeavesOthersPlayable(players, round, faults);
    if (pairs) return pairs;
  }
  return cheapest;
}
