// In a round robin everyone meets everyone once. With an odd number, each player rests for one round and
// scores nothing for it.
import { TOURNAMENT_LIMITS } from '../../../../protocol/tournaments';
import type { Pairing, Tournament } from '../tournament';
import { classicScore, startersOf } from './format';
import type { Format } from './format';

function countRounds(tournament: Tournament): number {
  const players = startersOf(tournament).length;
  return players % 2 === 0 ? players - 1 : players;
}

export const roundRobin: Format = {
  mostPlayers: TOURNAMENT_LIMITS.roundRobinPlayers,
  takesLateEntry: () => false,
  scoreOf: classicScore(0),
  rounds: {
    count: countRounds,

    /**
     * This is the circle method: all players but one stand in a ring that turns, and each faces the one
     * opposite.
     */
    pairNext(tournament) {
      const { round } = tournament;
      const ids = startersOf(tournament).map(({ id }) => id);
      const ring = countRounds(tournament);
      const at = (steps: number): string => ids[(round + steps + ring) % ring]!;
      const outsider = ids[ring] ?? null;
      const pairs: Pairing['players'][] = [
        outsider && round % 2 === 1 ? [outsider, at(0)] : [at(0), outsider],
      ];
      for (let steps = 1; steps <= ring / 2; steps++)
        pairs.push(steps % 2 === 1 ? [at(steps), at(-steps)] : [at(-steps), at(steps)]);
      return pairs.map((players, table) => ({ table, players }));
    },
  },
};
