import type { Standing } from '../../../../protocol/http';
import type { Edges } from '../../../platform/workers/matching';
import type { Blocks } from '../../../people';
import { hasGone, isBye, opponentIn, outcomeFor, memoize } from '../tournament';
import type { Entrant, Game, Pairing, Tournament } from '../tournament';

export interface Score extends Pick<Standing, 'score' | 'tieBreak' | 'onStreak' | 'isOut'> {
  /** Players are ranked by comparing these numbers in turn, and a higher one is better. */
  rankBy: number[];
}

export type RankedEntrant = Score & { entrant: Entrant; rank: number };

export interface PairingContext {
  now: number;
  standings: readonly RankedEntrant[];
  /** Says whether a player has a connection open. */
  isHere: (id: string) => boolean;
  blocks: Blocks;
}

export type Matcher = (edges: Edges) => Promise<number[]>;

export interface RoundContext {
  standings: readonly RankedEntrant[];
  blocks: Blocks;
  match: Matcher;
}

/** The rules of one kind of tournament, as pure functions. */
export interface Format {
  mostPlayers: number;
  takesLateEntry(tournament: Tournament): boolean;
  scoreOf(entrant: Entrant, tournament: Tournament): Score;
  /**
   * Returns the best place that a score can earn once the tournament is over, in formats where a place has to
   * be won.
   */
  bestPlace?(line: Score, tournament: Tournament): number;
  /** Pairs games that can begin while others are still on. */
  pairAtOnce?(tournament: Tournament, context: PairingContext): Pairing[];
  /** A format without rounds runs until its time is up. */
  rounds?: {
    count(tournament: Tournament): number;
    /** Returns no pairings if no further round can be played. */
    pairNext(tournament: Tournament, next: RoundContext): Pairing[] | Promise<Pairing[]>;
  };
}

/**
 * Lists the players of the first round in the order of the draw. Before the start, it lists those who would
 * play it now.
 */
export const startersOf = memoize(({ entrants, round }: Tournament) =>
  [...entrants.values()]
    .filter((entrant) => (round === 0 ? !hasGone(entrant) : entrant.games.length > 0))
    .sort((a, b) => a.lot - b.lot),
);

const WORTH = { win: 1, draw: 0.5, loss: 0 };

/**
 * Scores 1 for a win and ½ for a draw. Ties are broken by Sonneborn–Berger: the scores of the opponents
 * beaten, plus half the scores of those drawn with. Where a bye scores, FIDE's rules count any win without
 * play as a win against someone with the player's own score.
 */
export function classicScore(byeIsWorth: 0 | 1): Format['scoreOf'] {
  const worthOf = (game: Game, id: string): number =>
    isBye(game) ? byeIsWorth : WORTH[outcomeFor(game, id) ?? 'loss'];
  const pointsOf = memoize(({ id, games }: Entrant) =>
    games.reduce((sum, game) => sum + worthOf(game, id), 0),
  );
  return (entrant, { entrants }) => {
    const score = pointsOf(entrant);
    let tieBreak = 0;
    for (const game of entrant.games) {
      const opponent = entrants.get(opponentIn(game, entrant.id) ?? '');
      const isUnplayed = !opponent || (byeIsWorth === 1 && game.ending?.isForfeit);
      tieBreak += worthOf(game, entrant.id) * (isUnplayed ? score : pointsOf(opponent));
    }
    return { score, tieBreak, rankBy: [score, tieBreak] };
  };
}
