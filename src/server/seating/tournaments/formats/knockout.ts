// A knockout has a randomly drawn bracket. The winners at tables 0 and 1 meet at table 0 of the next round,
// and so on.
import { TOURNAMENT_LIMITS, TOURNAMENT_TIMES } from '../../../../protocol/tournaments';
import type { Blocks } from '../../../people';
import { isPaused, memoize } from '../tournament';
import type { Game, Pairing, Tournament } from '../tournament';
import { separateBlocked } from './draw';
import { startersOf } from './format';
import type { Format } from './format';
import { bySides } from './sides';

const MOST_REPLAYS = 2;

/** A tie is one meeting in the bracket: a game and any replays of it. */
interface Tie {
  latest: Game;
  /** The player who goes through. It is null if nobody does, and undefined until that is known. */
  through: string | null | undefined;
}

function throughAfter({ ending, players, matchId }: Game, replays: number): Tie['through'] {
  if (!ending || ending.result === 'void') return undefined;
  if (typeof ending.result === 'number') return players[ending.result];
  // Two players who both missed their game get another chance, as a whole room may have lost its network.
  if (ending.isForfeit) return matchId && replays < MOST_REPLAYS ? undefined : null;
  // A game in which both players lost their connection is treated as a draw.
  return replays < MOST_REPLAYS ? undefined : players[ending.quicker ?? 1];
}

/** Lists the ties by round, counted from 0, and then by table. A table that nobody reached is missing. */
export const tiesOf = memoize(({ games }: Tournament) => {
  const played: Game[][][] = [];
  for (const game of games) {
    const tables = (played[game.round - 1] ??= []);
    const tie = (tables[game.table] ??= []);
    tie.push(game);
  }
  return played.map((tables) =>
    tables.map((tie): Tie => ({ latest: tie.at(-1)!, through: throughAfter(tie.at(-1)!, tie.length - 1) })),
  );
});

const countRounds = (tournament: Tournament): number =>
  Math.ceil(Math.log2(Math.max(1, startersOf(tournament).length)));

/** The byes are spread evenly, so that neither half of the bracket is the easier. */
function firstRound(tournament: Tournament, blocks: Blocks): (string | null)[][] {
  const ids = startersOf(tournament).map(({ id }) => id);
  const tables = 2 ** (countRounds(tournament) - 1);
  const seatedBefore = (table: number): number => Math.floor((table * ids.length) / tables);
  const drawn = Array.from({ length: tables }, (_, table) =>
    ids.slice(seatedBefore(table), seatedBefore(table + 1)),
  );
  return separateBlocked(drawn, blocks);
}

function laterRound(tournament: Tournament): (string | null)[][] {
  const ties = tiesOf(tournament).at(-1)!;
  return Array.from({ length: Math.ceil(ties.length / 2) }, (_, table) =>
    [ties[2 * table], ties[2 * table + 1]].map((tie) => tie?.through ?? null),
  );
}

const waitFor = (players: Pairing['players'], { entrants }: Tournament): number =>
  TOURNAMENT_TIMES[players.some((id) => isPaused(entrants.get(id!)!)) ? 'forReturns' : 'breather'];

export const knockout: Format = {
  mostPlayers: TOURNAMENT_LIMITS.players,
  takesLateEntry: () => false,

  /** A player's score is the number of rounds that they have got through. */
  scoreOf({ id, games }, tournament) {
    const last = games.at(-1);
    const through = last && tiesOf(tournament)[last.round - 1]![last.table]!.through;
    const score = last ? last.round - Number(through !== id) : 0;
    const isOut = through !== undefined && through !== id;
    return { score, isOut: isOut || undefined, rankBy: [score, Number(!isOut)] };
  },

  /**
   * Only winning the final gives first place. If the tournament ends early, a player who is still in is
   * placed as if they had lost their next game.
   */
  bestPlace({ score }, tournament) {
    const roundsLeft = countRounds(tournament) - score;
    return roundsLeft > 0 ? 2 ** (roundsLeft - 1) + 1 : 1;
  },

  pairAtOnce: (tournament, { now }) =>
    (tiesOf(tournament).at(-1) ?? []).flatMap(({ latest: { table, players, ending }, through }): Pairing[] =>
      ending && through === undefined && now - ending.at >= waitFor(players, tournament)
        ? [{ table, players: [players[1]!, players[0]] }]
        : [],
    ),

  rounds: {
    count: countRounds,
    pairNext: (tournament, { blocks }) =>
      (tournament.round === 0 ? firstRound(tournament, blocks) : laterRound(tournament)).flatMap(
        (ids, table): Pairing[] => {
          const [a, b] = ids.flatMap((id) => (id === null ? [] : [tournament.entrants.get(id)!]));
          return a ? [{ table, players: b ? bySides(a, b) : [a.id, null] }] : [];
        },
      ),
  },
};
