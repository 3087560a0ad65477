import type { Standing } from '../../../protocol/http';
import type { Edges } from '../../platform/workers/matching';
import { hasGone, opponentIn, outcomeFor, remembered, seatIn } from '../tournament';
import type { Entrant, Pairing, Tournament } from '../tournament';

export interface Score extends Pick<Standing, 'score' | 'tieBreak' | 'onStreak' | 'isOut'> {
  /** Compared in turn, and more is better. */
  merits: number[];
}

export type Ranked = Score & { entrant: Entrant; rank: number };

export interface Moment {
  now: number;
  standings: readonly Ranked[];
  /** Whether a player has a connection open. */
  isHere: (id: string) => boolean;
}

export type Matcher = (edges: Edges) => Promise<number[]>;

/** The rules of one kind of tournament, as pure functions. */
export interface Format {
  mostPlayers: number;
  takesLateEntry(tournament: Tournament): boolean;
  scoreOf(entrant: Entrant, tournament: Tournament): Score;
  /** Games that begin while others may be on. */
  pairAtOnce?(tournament: Tournament, moment: Moment): Pairing[];
  /** Without them it runs until its time is up. */
  rounds?: {
    count(tournament: Tournament): number;
    /** Nothing, if no more can be played. */
    pairNext(
      tournament: Tournament,
      standings: readonly Ranked[],
      match: Matcher,
    ): Pairing[] | Promise<Pairing[]>;
  };
}

/** Those in the first round, or who would be in it now, in the order of the draw. */
export const startersOf = remembered(({ entrants, round }: Tournament) =>
  [...entrants.values()]
    .filter((entrant) => (round === 0 ? !hasGone(entrant) : entrant.games.length > 0))
    .sort((a, b) => a.lot - b.lot),
);

/** How many more times they have moved first than second, and whether they did last time. */
export const sidesOf = remembered(({ id, games }: Entrant) => {
  const seats = games
    .filter(({ matchId }) => matchId !== null)
    .map((game) => (seatIn(game, id) === 0 ? 1 : -1));
  return { balance: seats.reduce((sum, seat) => sum + seat, 0), last: seats.at(-1) ?? 0 };
});

/** Whoever has had it less gets the first move, and then whoever went without it last. */
export function bySides(a: Entrant, b: Entrant): [string, string] {
  const [ofA, ofB] = [sidesOf(a), sidesOf(b)];
  return (ofA.balance - ofB.balance || ofA.last - ofB.last || a.lot - b.lot) < 0
    ? [a.id, b.id]
    : [b.id, a.id];
}

const WORTH = { win: 1, draw: 0.5, loss: 0 };

/** 1, ½ and 0. Ties go by Sonneborn–Berger: the scores of those beaten, and half of those drawn with. */
export function classicScore(byeIsWorth: number): Format['scoreOf'] {
  const pointsOf = remembered(({ id, games }: Entrant) =>
    games.reduce(
      (sum, game) => sum + (opponentIn(game, id) ? WORTH[outcomeFor(game, id) ?? 'loss'] : byeIsWorth),
      0,
    ),
  );
  return (entrant, { entrants }) => {
    let tieBreak = 0;
    for (const game of entrant.games) {
      const opponent = entrants.get(opponentIn(game, entrant.id) ?? '');
      if (opponent) tieBreak += WORTH[outcomeFor(game, entrant.id) ?? 'loss'] * pointsOf(opponent);
    }
    const score = pointsOf(entrant);
    return { score, tieBreak, merits: [score, tieBreak] };
  };
}
