// What a tournament does next by itself, as pure functions. Each gives a change, or null for none.
import { MINUTE } from '../../../protocol/constants';
import { TOURNAMENT_LIMITS, TOURNAMENT_TIMES } from '../../../protocol/tournaments';
import type { Blocks } from '../../people';
import { formatOf, standingsOf } from './formats';
import type { Matcher } from './formats/format';
import { applyChange, gamesOn, hasGone, isActive, isBye, isPaused, rankedIn, remembered } from './tournament';
import type { Change, Ending, Entrant, Game, Pairing, Tournament } from './tournament';

/** How a game's match ended, and who never came to it. */
export interface Report {
  number: number;
  ending: Ending;
  absent: string[];
}

export interface Whereabouts {
  /** Those with a connection open. */
  here: ReadonlySet<string>;
  /** Those in an online game that is not this tournament's. */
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

/** Those of them who were still to be paired. */
export const pausing = (
  tournament: Tournament,
  ids: Iterable<string>,
  status: Entrant['status'],
): Entrant[] =>
  [...ids]
    .flatMap((id) => tournament.entrants.get(id) ?? [])
    .filter(isActive)
    .map((entrant) => ({ ...entrant, status }));

export function record(tournament: Tournament, reports: Report[]): Change | null {
  const counted = reports.filter(
    ({ number, ending }) =>
      tournament.games[number]?.ending === null &&
      (tournament.status === 'paused' || ending.at <= tournament.endsAt),
  );
  if (counted.length === 0) return null;
  return {
    games: counted.map(({ number, ending }) => ({ ...tournament.games[number]!, ending })),
    entrants: pausing(
      tournament,
      counted.flatMap(({ absent }) => absent),
      'missed',
    ),
  };
}

export function finish(tournament: Tournament, now: number): Change {
  const ending = { result: 'void', isForfeit: false, at: now } as const;
  const games = gamesOn(tournament).map((game) => ({ ...game, ending }));
  const hasPlaces = tournament.games.some((game) => game.ending && !isBye(game));
  const standings = hasPlaces ? standingsOf(applyChange(tournament, { status: 'finished', games })) : [];
  const entrants = standings.flatMap(({ entrant, rank }) =>
    entrant.games.length > 0 ? [{ ...entrant, place: rank }] : [],
  );
  return { status: 'finished', endsAt: Math.min(now, tournament.endsAt), pausedAt: null, games, entrants };
}

/** Null if both are there to play it. */
export function walkover({ players }: Pairing, canPlay: (id: string) => boolean, now: number): Ending | null {
  if (players[1] === null) return { result: 0, isForfeit: false, at: now };
  const [first, second] = [canPlay(players[0]), canPlay(players[1])];
  return first && second ? null : { result: first ? 0 : second ? 1 : 'none', isForfeit: true, at: now };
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

const lastEndings = remembered((games: Tournament['games']) => {
  const latest = (among: readonly Game[]): number =>
    among.reduce((at, { ending }) => Math.max(at, ending?.at ?? at), -Infinity);
  return { played: latest(games.filter(({ matchId }) => matchId)), any: latest(games) };
});

const stillIn = (tournament: Tournament): Entrant[] =>
  standingsOf(tournament).flatMap(({ entrant, isOut }) => (isOut || hasGone(entrant) ? [] : [entrant]));

/** Null while a round is on, and in a format that has none. */
export function nextRoundAt(tournament: Tournament): number | null {
  if (!formatOf(tournament).rounds || gamesOn(tournament).length > 0) return null;
  const left = stillIn(tournament);
  const { played, any } = lastEndings(tournament.games);
  if (left.length < 2 || !left.some(isPaused)) return played + TOURNAMENT_TIMES.betweenRounds;
  // A round of walkovers takes its time too, or those who are paused would lose every round at once.
  const isDeserted = left.filter(isActive).length < Math.max(2, left.length / 2);
  return any + TOURNAMENT_TIMES[isDeserted ? 'forReturns' : 'betweenRounds'];
}

/** When a tournament that cannot be paired stops waiting for those who are paused, and ends. */
export const givesUpAt = ({ games }: Tournament): number =>
  lastEndings(games).any + TOURNAMENT_TIMES.forReturns;

function timeIsUp({ status, endsAt, pausedAt, games }: Tournament, now: number): boolean {
  if (status === 'paused') return now >= pausedAt! + TOURNAMENT_LIMITS.length;
  return now >= endsAt || games.length >= TOURNAMENT_LIMITS.games;
}

export interface Surroundings {
  now: number;
  /** Asked only when there may be games to begin. */
  look: () => Promise<Whereabouts>;
  match: Matcher;
}

export async function nextStep(
  tournament: Tournament,
  { now, look, match }: Surroundings,
): Promise<Change | null> {
  const { status, startsAt, round } = tournament;
  if (status === 'finished') return null;
  if (timeIsUp(tournament, now)) return finish(tournament, now);
  if (status === 'waiting')
    return startsAt !== null && now >= startsAt && canStart(tournament) ? start(tournament, now) : null;
  if (status === 'paused') return null;

  const format = formatOf(tournament);
  const standings = standingsOf(tournament);
  const pairAtOnce = (at: number, where?: Whereabouts): Pairing[] =>
    format.pairAtOnce?.(tournament, {
      now: at,
      standings,
      isHere: (id) => where?.here.has(id) ?? true,
      blocks: where?.blocks ?? new Map(),
    }) ?? [];
  /** Nobody is paired with someone who is known to be in another game. */
  async function begin(
    pair: (where: Whereabouts) => Promise<Change | null> | Change | null,
  ): Promise<Change | null> {
    const where = await look();
    const entrants = pausing(tournament, where.busy, 'busy');
    return entrants.length > 0 ? { entrants } : pair(where);
  }

  if (pairAtOnce(now).length > 0)
    return begin((where) => {
      const pairings = pairAtOnce(now, where);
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
