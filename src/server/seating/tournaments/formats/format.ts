import type { Standing } from '../../../../protocol/http';
import type { Edges } from '../../../platform/workers/matching';
import type { Blocks } from '../../../people';
import { hasGone, isBye, opponentIn, outcomeFor, remembered } from '../tournament';
import type { Entrant, Game, Pairing, Tournament } from '../tournament';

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
  blocks: Blocks;
}

export type Matcher = (edges: Edges) => Promise<number[]>;

export interface NextRound {
  standings: readonly Ranked[];
  blocks: Blocks;
  match: Matcher;
}

/** The rules of one kind of tournament, as pure functions. */
export interface Format {
  mostPlayers: number;
  takesLateEntry(tournament: Tournament): boolean;
  scoreOf(entrant: Entrant, tournament: Tournament): Score;
  /** Where a place has to be won: the best that a line can have once the tournament is over. */
  bestPlace?(line: Score, tournament: Tournament): number;
  /** Games that begin while others may be on. */
  pairAtOnce?(tournament: Tournament, moment: Moment): Pairing[];
  /** Without them it runs until its time is up. */
  rounds?: {
    count(tournament: Tournament): number;
    /** Nothing, if no more can be played. */
    pairNext(tournament: Tournament, next: NextRound): Pairing[] | Promise<Pairing[]>;
  };
}

/** Those in the first round, or who would be in it now, in the order of the draw. */
export const startersOf = remembered(({ entrants, round }: Tournament) =>
  [...entrants.values()]
    .filter((entrant) => (round === 0 ? !hasGone(entrant) : entrant.games.length > 0))
    .sort((a, b) => a.lot - b.lot),
);

const WORTH = { win: 1, draw: 0.5, loss: 0 };

/**
 * 1, ½ and 0. Ties go by Sonneborn–Berger: the scores of those beaten, and half of those drawn with. Where a bye
 * scores, FIDE's rules count any win without play as one against someone with the player's own score.
 */
export function classicScore(byeIsWorth: 0 | 1): Format['scoreOf'] {
  const worthOf = (game: Game, id: string): number =>
    isBye(game) ? byeIsWorth : WORTH[outcomeFor(game, id) ?? 'loss'];
  const pointsOf = remembered(({ id, games }: Entrant) =>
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
    return { score, tieBreak, merits: [score, tieBreak] };
  };
}
