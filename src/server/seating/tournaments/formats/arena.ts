// An arena runs for a set time, and a player is paired again as soon as they are free.
import { TOURNAMENT_LIMITS, TOURNAMENT_TIMES } from '../../../../protocol/tournaments';
import { areBlocked } from '../../../people';
import { gamesOn, isActive, isPlaying, opponentIn, outcomeFor, memoize } from '../tournament';
import type { Entrant } from '../tournament';
import type { Format, Score } from './format';
import { bySides } from './sides';

const WORTH = { win: 2, draw: 1, loss: 0 };
const STREAK = 2;

type Pair = [Entrant, Entrant];

const scoreOf = memoize(({ id, games }: Entrant): Score => {
  let [score, wins, winsRunning] = [0, 0, 0];
  for (const outcome of games.map((game) => outcomeFor(game, id))) {
    if (!outcome) continue;
    score += WORTH[outcome] * (winsRunning >= STREAK ? 2 : 1);
    wins += Number(outcome === 'win');
    winsRunning = outcome === 'win' ? winsRunning + 1 : 0;
  }
  return { score, onStreak: winsRunning >= STREAK || undefined, rankBy: [score, wins] };
});

const freeSince = ({ games }: Entrant): number => games.at(-1)?.ending?.at ?? -Infinity;
const lastOpponent = ({ id, games }: Entrant): string | null =>
  games.length > 0 ? opponentIn(games.at(-1)!, id) : null;
const haveJustMet = (a: Entrant, b: Entrant): boolean => lastOpponent(a) === b.id || lastOpponent(b) === a.id;

/** Goes down the list, pairing each player with the first unpaired one above who suits them. */
function pairInOrder(
  players: Entrant[],
  suit: (a: Entrant, b: Entrant) => boolean,
): { pairs: Pair[]; rest: Entrant[] } {
  const pairs: Pair[] = [];
  const rest: Entrant[] = [];
  for (const player of players) {
    const at = rest.findIndex((other) => suit(player, other));
    if (at < 0) rest.push(player);
    else pairs.push([rest.splice(at, 1)[0]!, player]);
  }
  // If two players are left who do not suit each other, they try swapping partners with the last pair.
  const [a, b] = rest;
  for (const [c, d] of pairs.slice(-1).flatMap((pair) => [pair, pair.toReversed() as Pair]))
    if (a && b && suit(a, c) && suit(b, d))
      return { pairs: [...pairs.slice(0, -1), [c, a], [d, b]], rest: rest.slice(2) };
  return { pairs, rest };
}

export const arena: Format = {
  mostPlayers: TOURNAMENT_LIMITS.players,
  takesLateEntry: () => true,
  scoreOf,

  pairAtOnce(tournament, { now, standings, isHere, blocks }) {
    const hasWaited = (entrant: Entrant, ms: number): boolean => now - freeSince(entrant) >= ms;
    // Everyone is paired at the start. After that only connected players are, so a lost connection costs no
    // forfeit.
    const present = standings
      .map(({ entrant }) => entrant)
      .filter(
        (entrant) =>
          isActive(entrant) && !isPlaying(entrant) && (tournament.round === 0 || isHere(entrant.id)),
      );
    const free = present.filter((entrant) => hasWaited(entrant, TOURNAMENT_TIMES.breather));
    // With an odd number, the player who became free last goes to the end of the list, where they will wait.
    if (free.length % 2 === 1) {
      const latest = free.reduce((a, b) => (freeSince(b) >= freeSince(a) ? b : a));
      free.push(...free.splice(free.indexOf(latest), 1));
    }

    const areNotBlocked = (a: Entrant, b: Entrant): boolean => !areBlocked(blocks, a.id, b.id);
    const { pairs, rest } = pairInOrder(free, (a, b) => areNotBlocked(a, b) && !haveJustMet(a, b));
    // Two who have just met play again if nobody else is coming, or once they have waited long enough.
    const mayMeetOthers = gamesOn(tournament).length + pairs.length > 0;
    const impatient = rest.filter(
      (entrant) => !mayMeetOthers || hasWaited(entrant, TOURNAMENT_TIMES.patience),
    );
    if (present.length === free.length) pairs.push(...pairInOrder(impatient, areNotBlocked).pairs);
    return pairs.map((pair, table) => ({ table, players: bySides(...pair) }));
  },
};
