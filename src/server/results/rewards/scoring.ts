// This file is the only source of points and badges. It runs inside the transaction that ends a match.
import type { Insertable } from 'kysely';
import { games } from '../../../games';
import type { GameType } from '../../../games';
import { LEVELS } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { DAILY_WIN_LIMITS } from '../../../protocol/constants';
import type { Award } from '../../../protocol/room';
import { unlockedBetween } from '../../../protocol/unlocks';
import { isUnderway, levelOf, nextSeat, peopleIn, resultFor, withAward } from '../../matches';
import type { FinishedMatch } from '../../matches';
import type { Calendar } from '../../platform/calendar';
import type { Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import type { Tables } from '../../storage/tables';
import { addGroupPoints, readTally } from '../../people';
import { grantBadges } from './badges';
import { addToLeaderboard } from './leaderboard';
import { tallyAfter } from './totals';

type ResultRow = Insertable<Tables['results']>;

const lockTally = statement((sql, { userId }: { userId: string }, { forUpdate }) =>
  forUpdate(
    sql
      .selectFrom('users')
      .select(['id', 'status', 'tally', 'banned_at', 'class_id'])
      .where('id', '=', userId),
  ),
);
const putTally = statement((sql, { id, tally }: { id: string; tally: string }) =>
  sql.updateTable('users').set({ tally }).where('id', '=', id),
);
const scoredSince = statement(
  (sql, { userId, gameType, since }: { userId: string; gameType: GameType; since: number }) =>
    sql
      .selectFrom('results')
      .select(['kind', 'level', 'opponent_id', 'against_guest'])
      .where('user_id', '=', userId)
      .where('finished_at', '>=', since)
      .where('game_type', '=', gameType)
      .where('points', '>', 0),
);
const addResult = statement((sql, row: ResultRow) => sql.insertInto('results').values(row));
const addResultReturningId = statement((sql, row: ResultRow) =>
  sql.insertInto('results').values(row).returning('id'),
);

/** Only a game for two has one opponent. */
const opponentOf = (match: FinishedMatch, seat: Seat): string | null =>
  match.players.length === 2 ? (match.players[nextSeat(match, seat)]?.id ?? null) : null;

type Win = Pick<Tables['results'], 'kind' | 'level' | 'opponent_id'> & { against_guest: number };

/**
 * Guests and tournaments cost nothing to create, so such wins count toward the daily limit for private rooms.
 */
const limitKindOf = ({ kind, against_guest }: Win): Exclude<Win['kind'], 'tournament'> =>
  against_guest || kind === 'tournament' ? 'private' : kind;

/** Says whether the winner has already reached today's limit of scoring wins of this kind. */
function isPastLimit(win: Win, scoredToday: Win[]): boolean {
  const limitKind = limitKindOf(win);
  const alike = scoredToday.filter(
    (earlier) =>
      limitKindOf(earlier) === limitKind &&
      earlier.level === win.level &&
      (limitKind !== 'random' || earlier.opponent_id === win.opponent_id),
  );
  return limitKind !== 'practice' && alike.length >= DAILY_WIN_LIMITS[limitKind];
}

/**
 * Help from the engines cancels only a win's points. A loss still counts, or asking for help would be a way
 * out of it.
 */
function pointsFor(match: FinishedMatch, seat: Seat, isPast: boolean): Omit<Award, 'badges'> {
  const isWalkover = match.source === 'tournament' && !isUnderway(match);
  if (resultFor(match, seat) !== 'win' || isWalkover) return { points: 0, limitReached: false };
  if (match.terms.assisted) return { points: 0, limitReached: false, assisted: true };
  // One person at a table full of computers has beaten only the computer, at the lowest of its levels.
  const level = peopleIn(match).length === 1 ? LEVELS.find((each) => match.bots.includes(each)) : null;
  return {
    points: isPast ? 0 : (games[match.gameType].points[level ?? 'online'] ?? 0),
    limitReached: isPast,
  };
}

export async function scoreMatch(
  tx: Transaction,
  calendar: Calendar,
  ended: FinishedMatch,
): Promise<FinishedMatch> {
  const people = peopleIn(ended);
  const since = calendar.span('daily', ended.finishedAt).startsAt;
  // Every statement is sent before any is awaited, so that on PostgreSQL they travel together.
  const [users, winsToday] = await Promise.all([
    Promise.all(people.map(async ({ userId }) => (await tx.run(lockTally, { userId }))[0]!)),
    Promise.all(
      people.map(async ({ seat, userId }) =>
        resultFor(ended, seat) === 'win'
          ? tx.run(scoredSince, { userId, gameType: ended.gameType, since })
          : [],
      ),
    ),
  ]);

  let match = ended;
  for (const [at, { seat, userId }] of people.entries()) {
    const user = users[at]!;
    const terms = {
      kind: match.source,
      level: levelOf(match),
      opponent_id: opponentOf(match, seat),
      against_guest: Number(users.some(({ id, status }) => id !== userId && status === 'guest')),
    };
    const award = pointsFor(match, seat, isPastLimit(terms, winsToday[at]!));
    const rating = match.awards[seat]?.rating;
    const row = {
      ...terms,
      match_id: match.id,
      user_id: userId,
      game_type: match.gameType,
      result: resultFor(match, seat),
      points: award.points,
      rating: rating?.rating ?? null,
      rating_change: rating?.change ?? null,
      finished_at: match.finishedAt,
    };
    if (award.points > 0 && user.status === 'member' && user.banned_at === null) {
      const [added] = await tx.run(addResultReturningId, row);
      addToLeaderboard(tx, calendar, { ...row, id: added!.id }, user.class_id);
    } else {
      tx.send(addResult, row);
    }
    if (award.points > 0) {
      const beatenIds = people.flatMap((other) =>
        resultFor(ended, other.seat) === 'loss' ? [other.userId] : [],
      );
      addGroupPoints(tx, calendar, { userId, beatenIds, points: award.points, at: match.finishedAt });
    }

    const before = readTally(user.tally);
    const after = tallyAfter(before, match, seat, award.points);
    tx.send(putTally, { id: userId, tally: JSON.stringify(after) });
    const unlocks = unlockedBetween(before.score, after.score).map(({ name }) => name);
    match = withAward(match, seat, {
      ...award,
      ...(unlocks.length > 0 && { unlocks }),
      badges: await grantBadges(tx.sql, userId, before, after, match.finishedAt),
    });
  }
  return match;
}
