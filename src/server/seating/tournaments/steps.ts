// These pure functions decide what a tournament does next by itself. Each returns a change, or null for none.
import { MINUTE } from '../../../protocol/constants';
import { TOURNAMENT_LIMITS, TOURNAMENT_TIMES } from '../../../protocol/tournaments';
import type { Blocks } from '../../people';
import { formatOf, standingsOf } from './formats';
import type { Matcher } from './formats/format';
import { applyChange, gamesOn, hasGone, isActive, isBye, isPaused, rankedIn, memoize } from './tournament';
import type { Change, Ending, Entrant, Game, Pairing, Tournament } from './tournament';

/** Says how a game's match ended, and which players never turned up for it. */
export interface GameResult {
  number: number;
  ending: Ending;
  absent: string[];
}

export interface Availability {
  /** The players who have a connection open. */
  here: ReadonlySet<string>;
  /** The players who are in an online game outside this tournament. */
  busy: ReadonlySet<string>;
  blocks: Blocks;
}

export const canStart = (tournament: Tournament): boolean =>
  rankedIn(tournament).filter(isActive).length >= 2;

export function start({ plan }: Tournament, now: number): Change {
  return {
    status: 'running',
    endsAt: now + (plan.minutes ? plan.minutes * MINUTE : TOURNAMENT_LIMITS.length),
  };
}

/** Gives a paused status to those of these players who are still active, and returns them. */
export const pauseEntrants = (
  tournament: Tournament,
  ids: Iterable<string>,
  status: Entrant['status'],
): Entrant[] =>
  [...ids]
    .flatMap((id) => tournament.entrants.get(id) ?? [])
    .filter(isActive)
    .map((entrant) => ({ ...entrant, status }));

export function recordResults(tournament: Tournament, results: GameResult[]): Change | null {
  const counted = results.filter(
    ({ number, ending }) =>
      tournament.games[number]?.ending === null &&
      (tournament.status === 'paused' || ending.at <= tournament.endsAt),
  );
  if (counted.length === 0) return null;
  return {
    games: counted.map(({ number, ending }) => ({ ...tournament.games[number]!, ending })),
    entrants: pauseEntrants(
      tournament,
      counted.flatMap(({ absent }) => absent),
      'missed',
    ),
  };
}

function finish(tournament: Tournament, now: number): Change {
  const ending = { result: 'void', isForfeit: false, at: now } as const;
  const games = gamesOn(tournament).map((game) => ({ ...game, ending }));
  const hasPlaces = tournament.games.some((game) => game.ending && !isBye(game));
  const standings = hasPlaces ? standingsOf(applyChange(tournament, { status: 'finished', games })) : [];
  const entrants = standings.flatMap(({ entrant, rank }) =>
    entrant.games.length > 0 ? [{ ...entrant, place: rank }] : [],
  );
  return { status: 'finished', endsAt: Math.min(now, tournament.endsAt), pausedAt: null, games, entrants };
}

/** Returns the ending of a bye or a forfeit, or null if both players are there to play. */
export function walkover({ players }: Pairing, canPlay: (id: string) => boolean, now: number): Ending | null {
  if (players[1] === null) return { result: 0, isForfeit: false, at: now };
  const [first, second] = [canPlay(players[0]), canPlay(players[1])];
  if (first && second) return null;
  if (!first && !second) return { result: 'none', isForfeit: true, at: now };
  return { result: first ? 0 : 1, isForfeit: true, at: now };
}

function newGames(tournament: Tournament, pairings: Pairing[], round: number, now: number): Change {
  const canPlay = (id: string): boolean => isActive(tournament.entrants.get(id)!);
  const games = pairings.map((pairing, at): Game => ({
    ...pairing,
    number: tournament.games.length + at,
    round,
    matchId: null,
    ending: walkover(pairing, canPlay, now),
  }));
  return { round, games, isStalled: false };
}

const lastEndings = memoize((games: Tournament['games']) => {
  const latest = (among: readonly Game[]): number =>
    among.reduce((at, { ending }) => Math.max(at, ending?.at ?? at), -Infinity);
  return { played: latest(games.filter(({ matchId }) => matchId)), any: latest(games) };
});

const stillIn = (tournament: Tournament): Entrant[] =>
  standingsOf(tournament).flatMap(({ entrant, isOut }) => (isOut || hasGone(entrant) ? [] : [entrant]));

/** Returns null while a round is being played, and for a format without rounds. */
export function nextRoundAt(tournament: Tournament): number | null {
  if (!formatOf(tournament).rounds || gamesOn(tournament).length > 0) return null;
  const left = stillIn(tournament);
  const { played, any } = lastEndings(tournament.games);
  if (left.length < 2 || !left.some(isPaused)) return played + TOURNAMENT_TIMES.betweenRounds;
  // The wait follows a round of walkovers too, or paused players would lose every round at once.
  const isDeserted = left.filter(isActive).length < Math.max(2, left.length / 2);
  return any + TOURNAMENT_TIMES[isDeserted ? 'forReturns' : 'betweenRounds'];
}

/** Returns the time at which a tournament that cannot be paired stops waiting for paused players and ends. */
export const givesUpAt = ({ games }: Tournament): number =>
  lastEndings(games).any + TOURNAMENT_TIMES.forReturns;

function timeIsUp({ status, endsAt, pausedAt, games }: Tournament, now: number): boolean {
  if (status === 'paused') return now >= pausedAt! + TOURNAMENT_LIMITS.length;
  return now >= endsAt || games.length >= TOURNAMENT_LIMITS.games;
}

export interface StepContext {
  now: number;
  /** This costs queries, so it is called only when there may be games to begin. */
  readAvailability: () => Promise<Availability>;
  match: Matcher;
}

export async function nextStep(
  tournament: Tournament,
  { now, readAvailability: look, match }: StepContext,
): Promise<Change | null> {
  const { status, startsAt, round } = tournament;
  if (status === 'finished') return null;
  if (timeIsUp(tournament, now)) return finish(tournament, now);
  if (status === 'waiting')
    return startsAt !== null && now >= startsAt && canStart(tournament) ? start(tournament, now) : null;
  if (status === 'paused') return null;

  const format = formatOf(tournament);
  const standings = standingsOf(tournament);
  const pairAtOnce = (at: number, availability?: Availability): Pairing[] =>
    format.pairAtOnce?.(tournament, {
      now: at,
      standings,
      isHere: (id) => availability?.here.has(id) ?? true,
      blocks: availability?.blocks ?? new Map(),
    }) ?? [];
  /** Pauses anyone who is in another game before pairing, so that nobody is paired with them. */
  async function begin(
    pair: (availability: Availability) => Promise<Change | null> | Change | null,
  ): Promise<Change | null> {
    const availability = await look();
    const entrants = pauseEntrants(tournament, availability.busy, 'busy');
    return entrants.length > 0 ? { entrants } : pair(availability);
  }

  if (pairAtOnce(now).length > 0)
    return begin((availability) => {
      const pairings = pairAtOnce(now, availability);
      return pairings.length > 0
        ? newGames(tournament, pairings, format.rounds ? round : round + 1, now)
        : null;
    });

  const { rounds } = format;
  const dueAt = nextRoundAt(tournament);
  const isReplayComing = dueAt !== null && pairAtOnce(Infinity).length > 0;
  if (!rounds || dueAt === null || isReplayComing) return null;
  if (round >= rounds.count(tournament)) return finish(tournament, now);
  if (now < dueAt) return null;
  return begin(async ({ blocks }) => {
    const pairings = await rounds.pairNext(tournament, { standings, blocks, match });
    if (pairings.length > 0) return newGames(tournament, pairings, round + 1, now);
    const mayWait = now < givesUpAt(tournament) && stillIn(tournament).some(isPaused);
    if (!mayWait) return { ...finish(tournament, now), isStalled: true };
    return tournament.isStalled ? null : { isStalled: true };
  });
}
