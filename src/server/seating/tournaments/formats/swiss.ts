// In a Swiss, each round pairs players with similar scores, and no two players meet twice.
import { TOURNAMENT_LIMITS } from '../../../../protocol/tournaments';
import { isActive, isBye, opponentIn, outcomeFor, rankedIn } from '../tournament';
import type { Entrant, Pairing, Tournament } from '../tournament';
import { classicScore } from './format';
import type { Format, RankedEntrant } from './format';
import { bySides, sidesOf } from './sides';
import { BYE, pairSwiss } from './swiss-pairing';
import type { Contender } from './swiss-pairing';

/** Says whether a player has won a point by a bye or a forfeit. FIDE's rules give such a player no bye. */
const hadFreePoint = ({ id, games }: Entrant): boolean =>
  games.some((game) => isBye(game) || (game.ending?.isForfeit === true && outcomeFor(game, id) === 'win'));

const contenderFrom = ({ entrant, score }: RankedEntrant): Contender => ({
  id: entrant.id,
  lot: entrant.lot,
  score,
  sides: sidesOf(entrant),
  met: new Set(entrant.games.flatMap((game) => opponentIn(game, entrant.id) ?? [])),
  mayHaveBye: !hadFreePoint(entrant),
});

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

    async pairNext(tournament, { standings, blocks, match }) {
      const active = standings.filter(({ entrant }) => isActive(entrant));
      const pairs = await pairSwiss(active.map(contenderFrom), {
        roundsPlayed: tournament.round,
        roundsLeft: countRounds(tournament) - tournament.round,
        blocks,
        match,
      });
      return pairs.map(([a, b], table): Pairing => {
        const { entrant } = active[a]!;
        return { table, players: b === BYE ? [entrant.id, null] : bySides(entrant, active[b]!.entrant) };
      });
    },
  },
};
