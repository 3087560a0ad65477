// This file builds what clients see of a tournament. Everything but `you` and `group` is the same for everyone, so it can
// be encoded once.
import { games } from '../../../games';
import { TWO_SEATS, seenBy } from '../../../games/game';
import type { Standing, TournamentGame, TournamentSummary, TournamentView } from '../../../protocol/http';
import { inSeconds } from '../../matches';
import type { MatchStore } from '../../matches';
import { isoTime } from '../../platform/core';
import { isFull, takesEntries } from './actions';
import { formatOf, standingsOf } from './formats';
import type { RankedEntrant } from './formats/format';
import { tiesOf } from './formats/knockout';
import { givesUpAt, nextRoundAt } from './steps';
import { gamesOn, isBye, isPlaying, rankedIn, memoize } from './tournament';
import type { Game, Tournament } from './tournament';

const SHOWN = { standings: 40, games: 2000, bracketRounds: 5, boards: 6 };

export type Detail = 'full' | 'standings' | 'brief' | 'projector';

export const summaryOf = (
  tournament: Omit<Tournament, 'entrants' | 'games'>,
  playerCount: number,
): TournamentSummary => ({
  id: tournament.id,
  name: tournament.name,
  gameType: tournament.plan.gameType,
  options: tournament.plan.options,
  format: tournament.plan.format,
  clock: inSeconds(tournament.plan.clock),
  status: tournament.status,
  isListed: tournament.isListed,
  startsAt: tournament.startsAt === null ? null : isoTime(tournament.startsAt),
  finishedAt: tournament.status === 'finished' ? isoTime(tournament.endsAt) : undefined,
  playerCount,
  hostId: tournament.hostId,
  groupId: tournament.groupId ?? undefined,
});

function standingView({
  entrant,
  rank,
  score,
  tieBreak,
  onStreak,
  isOut,
}: Omit<RankedEntrant, 'rankBy'>): Standing {
  const { id: userId, name, avatar, status } = entrant;
  const roomId = (isPlaying(entrant) && entrant.games.at(-1)!.matchId) || undefined;
  return { userId, name, avatar, rank, score, tieBreak, status, onStreak, isOut, roomId };
}

export function gameView(
  { plan, entrants }: Tournament,
  { matchId, round, table, players, ending }: Game,
): TournamentGame {
  const { colors } = games[plan.gameType];
  const byColor = (value: (id: string) => string): TournamentGame['players'] =>
    Object.fromEntries(
      TWO_SEATS.map((seat) => [colors[seat], players[seat] === null ? null : value(players[seat])]),
    );
  const result = ending?.result ?? null;
  return {
    roomId: matchId,
    round,
    table,
    players: byColor((id) => id),
    names: byColor((id) => entrants.get(id)!.name),
    result: typeof result === 'number' ? 'win' : result,
    winnerColor: typeof result === 'number' ? colors[result] : null,
    isForfeit: ending?.isForfeit ?? false,
  };
}

/** After three draws, `winnerColor` is whoever went through on time. */
function bracketOf(tournament: Tournament, rounds: number): TournamentGame[] {
  const { colors } = games[tournament.plan.gameType];
  return tiesOf(tournament)
    .slice(Math.max(0, rounds - SHOWN.bracketRounds))
    .flat()
    .map(({ latest, through }) => ({
      ...gameView(tournament, latest),
      winnerColor: through ? colors[latest.players.indexOf(through)]! : null,
    }));
}

const linesOf = memoize(
  (tournament: Tournament) => new Map(standingsOf(tournament).map((line) => [line.entrant.id, line])),
);

async function boardsOf(tournament: Tournament, matches: MatchStore): Promise<TournamentView['boards']> {
  const top = new Set<Game>();
  for (const { entrant } of standingsOf(tournament))
    if (top.size < SHOWN.boards && isPlaying(entrant)) top.add(entrant.games.at(-1)!);
  const boards = [];
  // Boards are listed in the order they began, so that each keeps its place while the standings move.
  for (const game of [...top].sort((a, b) => a.number - b.number)) {
    const match = game.matchId && (await matches.read(game.matchId));
    if (match)
      boards.push({
        ...gameView(tournament, game),
        position: seenBy(games[match.gameType], match.position, null),
      });
  }
  return boards;
}

function timeLeft(tournament: Tournament, now: number): number | null {
  const { status, startsAt, endsAt, pausedAt, plan } = tournament;
  const until = (moment: number | null): number | null =>
    moment === null ? null : Math.max(0, moment - (pausedAt ?? now));
  if (status === 'finished') return null;
  if (status === 'waiting') return until(startsAt);
  if (plan.minutes) return until(endsAt);
  if (status === 'paused') return null;
  return until(tournament.isStalled ? givesUpAt(tournament) : nextRoundAt(tournament));
}

const allStandings = memoize((tournament: Tournament) => standingsOf(tournament).map(standingView));

const latestGames = memoize((tournament: Tournament) => {
  const all = tournament.games.slice(-SHOWN.games).map((game) => gameView(tournament, game));
  return {
    games: all.filter(({ roomId }) => roomId),
    walkovers: all.filter(({ roomId, result }) => !roomId && result),
  };
});

export const isWhole = (detail: Detail): boolean => detail === 'full' || detail === 'standings';

export async function sharedView(
  tournament: Tournament,
  detail: Detail,
  matches: MatchStore,
  now: number,
): Promise<Omit<TournamentView, 'you'>> {
  const { plan, version, round } = tournament;
  const rounds = round === 0 ? plan.rounds : formatOf(tournament).rounds?.count(tournament);
  return {
    ...summaryOf(tournament, rankedIn(tournament).length),
    version,
    minutes: plan.minutes,
    rounds,
    round,
    takesEntries: takesEntries(tournament) && !isFull(tournament),
    gamesOn: gamesOn(tournament).length,
    isStalled: tournament.isStalled || undefined,
    timeLeft: timeLeft(tournament, now),
    standings: isWhole(detail)
      ? allStandings(tournament)
      : standingsOf(tournament).slice(0, SHOWN.standings).map(standingView),
    ...(detail === 'full' ? latestGames(tournament) : { games: [] }),
    bracket: plan.format === 'knockout' ? bracketOf(tournament, rounds ?? 0) : undefined,
    boards: detail === 'projector' ? await boardsOf(tournament, matches) : undefined,
  };
}

export function ownView(tournament: Tournament, userId: string | undefined): TournamentView['you'] {
  const entrant = tournament.entrants.get(userId ?? '');
  const line =
    linesOf(tournament).get(userId ?? '') ??
    (entrant?.status === 'removed' ? { entrant, rank: 0, score: 0 } : null);
  if (!line) return null;
  const last = line.entrant.games.at(-1);
  return { ...standingView(line), hasBye: last?.round === tournament.round && isBye(last) };
}
