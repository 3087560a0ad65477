// Rounds in which those with like scores meet, and nobody meets twice.
import { TOURNAMENT_LIMITS } from '../../../protocol/tournaments';
import { isActive, isBye, opponentIn, rankedIn } from '../tournament';
import type { Pairing, Tournament } from '../tournament';
import { bySides, classicScore, sidesOf } from './format';
import type { Format, Matcher, Ranked } from './format';

/** What a pairing costs. Each kind outweighs those before it. */
const COST = { placeApart: 1, sameSideDue: 400, halfPointApart: 1000, sameSideOverdue: 2_000_000 };
const HEAVIEST = 100_000_000;
/** How far down the standings an opponent is looked for, beyond twice the rounds played. */
const REACH = 20;

function costOf(higher: Ranked, lower: Ranked, placesApart: number): number {
  const [a, b] = [sidesOf(higher.entrant).balance, sidesOf(lower.entrant).balance];
  const clash = a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
  return (
    COST.placeApart * placesApart +
    COST.halfPointApart * (2 * (higher.score - lower.score)) ** 2 +
    (clash > 1 ? COST.sameSideOverdue : clash * COST.sameSideDue)
  );
}

/** Among an odd number, the vertex after the last player stands for the bye. */
function edgesAmong(players: Ranked[], roundsPlayed: number): Int32Array {
  const edges: number[] = [];
  for (const [at, player] of players.entries()) {
    const { id, games } = player.entrant;
    const met = new Set(games.map((game) => opponentIn(game, id)));
    const last = Math.min(players.length - 1, at + REACH + 2 * roundsPlayed);
    for (let other = at + 1; other <= last; other++)
      if (!met.has(players[other]!.entrant.id))
        edges.push(at, other, HEAVIEST - costOf(player, players[other]!, other - at));
    if (players.length % 2 === 1 && !games.some(isBye)) {
      const aboveLast = 2 * (player.score - players.at(-1)!.score);
      edges.push(
        at,
        players.length,
        HEAVIEST - 4 * COST.halfPointApart * aboveLast ** 2 - 2 * (players.length - at),
      );
    }
  }
  return Int32Array.from(edges);
}

/** Without the edges between these two vertices. Each edge is three numbers. */
const dropping = (edges: Int32Array, isDropped: (a: number, b: number) => boolean): Int32Array =>
  edges.filter((_, at) => !isDropped(edges[at - (at % 3)]!, edges[at - (at % 3) + 1]!));

/** In a small field the best round can leave two odd groups who have met everyone in the other, and so no next round. */
async function matchLeavingARound(edges: Int32Array, players: number, match: Matcher): Promise<number[]> {
  const isFull = (mates: number[]): boolean => mates.filter((mate) => mate >= 0).length >= players;
  const leavesARound = async (mates: number[]): Promise<boolean> =>
    isFull(mates) && isFull(await match(dropping(edges, (a, b) => mates[a] === b)));
  const best = await match(edges);
  if (await leavesARound(best)) return best;
  for (const [at, mate] of [...best.entries()].reverse()) {
    if (mate < at) continue;
    const other = await match(dropping(edges, (a, b) => a === at && b === mate));
    if (await leavesARound(other)) return other;
  }
  return best;
}

function countRounds(tournament: Tournament): number {
  const players = rankedIn(tournament).length;
  const possible = players % 2 === 0 ? players - 1 : players;
  return Math.max(tournament.round, Math.min(tournament.plan.rounds!, possible));
}

export const swiss: Format = {
  mostPlayers: TOURNAMENT_LIMITS.players,
  takesLateEntry: ({ round, plan }) => round <= plan.rounds! / 2,
  scoreOf: classicScore(1),
  rounds: {
    count: countRounds,

    async pairNext(tournament, standings, match) {
      const { round } = tournament;
      const players = standings.filter(({ entrant }) => isActive(entrant));
      const edges = edgesAmong(players, round);
      // While everyone has half of the field still to meet, there is always a next round.
      const mayRunOut = round + 1 < countRounds(tournament) && players.length <= 2 * (round + 1);
      const mates = await (mayRunOut ? matchLeavingARound(edges, players.length, match) : match(edges));
      const games: Pairing['players'][] = [];
      const byes: Pairing['players'][] = [];
      for (const [at, { entrant }] of players.entries()) {
        const mate = mates[at] ?? -1;
        if (mate === players.length) byes.push([entrant.id, null]);
        else if (mate > at) games.push(bySides(entrant, players[mate]!.entrant));
      }
      // Somebody may have to watch only if all have had their bye.
      const mayWatch = players.every(({ entrant }) => entrant.games.some(isBye)) ? 1 : 0;
      if (games.length === 0 || players.length - 2 * games.length - byes.length > mayWatch) return [];
      return [...games, ...byes].map((pair, table) => ({ table, players: pair }));
    },
  },
};
