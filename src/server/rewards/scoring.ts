import { games } from '../../games';
import type { GameType } from '../../games';
import type { Level } from '../../games/game';
import type { Tally } from '../../protocol/badges';
import { DAILY_WIN_LIMITS } from '../../protocol/constants';
import type { Award } from '../../protocol/room';
import type { Transaction } from '../platform/db/database';
import type { Result } from '../platform/db/tables';
import type { Notifications } from '../notifications/notifications';
import { grantBadges } from './badges';
import type { Calendar } from '../platform/calendar';
import type { Leaderboard } from './leaderboard';
import { readTally } from '../users/tally';

/** How one player's match ended: a line of the ledger. */
export interface Entry {
  matchId: string;
  userId: string;
  opponentId: string | null;
  gameType: GameType;
  kind: keyof typeof DAILY_WIN_LIMITS;
  level: Level | null;
  result: Result;
  rating: Award['rating'];
  /** With no result: whether the player walked out of a game, which ends a win streak. */
  abandoned: boolean;
  assisted?: true;
  finishedAt: number;
}

function count(tally: Tally, { result, abandoned, gameType, kind, level }: Entry, points: number): Tally {
  if (result === 'none') return abandoned ? { ...tally, streak: 0 } : tally;
  const played = { ...tally, onlineGames: tally.onlineGames + (kind === 'computer' ? 0 : 1) };
  if (result !== 'win') return { ...played, streak: 0, losses: tally.losses + (result === 'loss' ? 1 : 0) };
  const oneMore = (wins: Tally['wins']): Tally['wins'] => ({
    ...wins,
    [gameType]: (wins[gameType] ?? 0) + 1,
  });
  return {
    ...played,
    score: tally.score + points,
    streak: tally.streak + 1,
    wins: oneMore(tally.wins),
    hardWins: level === 'hard' || level === 'perfect' ? oneMore(tally.hardWins) : tally.hardWins,
  };
}

function withResult(tally: Tally, { gameType, result }: Entry): Tally {
  if (result === 'none') return tally;
  const record = tally.results[gameType] ?? { win: 0, draw: 0, loss: 0 };
  return { ...tally, results: { ...tally.results, [gameType]: { ...record, [result]: record[result] + 1 } } };
}

/** The only source of points and badges. It runs inside the transaction that ends a match. */
export class Scoring {
  constructor(
    private readonly calendar: Calendar,
    private readonly leaderboard: Leaderboard,
    private readonly notifications: Notifications,
  ) {}

  async record(tx: Transaction, entry: Entry): Promise<Award> {
    const { userId, finishedAt } = entry;
    const user = await tx
      .forUpdate(tx.sql.selectFrom('users').select(['tally', 'banned_at']).where('id', '=', userId))
      .executeTakeFirstOrThrow();
    const isWin = entry.result === 'win';
    // A loss counts even after help, or asking for some would be a way out of it.
    const assisted = isWin ? entry.assisted : undefined;
    const limitReached =
      isWin && !assisted && (await this.scoredToday(tx, entry)) >= DAILY_WIN_LIMITS[entry.kind];
    const scores = isWin && !assisted && !limitReached;
    const points = scores ? (games[entry.gameType].points[entry.level ?? 'online'] ?? 0) : 0;

    const { id } = await tx.sql
      .insertInto('results')
      .values({
        match_id: entry.matchId,
        user_id: userId,
        opponent_id: entry.opponentId,
        game_type: entry.gameType,
        kind: entry.kind,
        level: entry.level,
        result: entry.result,
        points,
        rating: entry.rating?.rating ?? null,
        rating_change: entry.rating?.change ?? null,
        finished_at: finishedAt,
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    const before = readTally(user.tally);
    const after = withResult(isWin && !scores ? before : count(before, entry, points), entry);
    await tx.sql
      .updateTable('users')
      .set({ tally: JSON.stringify(after) })
      .where('id', '=', userId)
      .execute();
    if (points > 0 && user.banned_at === null) await this.leaderboard.add(tx, userId, points, id, finishedAt);
    const badges = await grantBadges(tx.sql, userId, before, after, finishedAt);
    for (const badge of badges) await this.notifications.add(tx, userId, 'badge', { badge });
    return { points, limitReached, assisted, badges };
  }

  private async scoredToday(tx: Transaction, entry: Entry): Promise<number> {
    let wins = tx.sql
      .selectFrom('results')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('user_id', '=', entry.userId)
      .where('finished_at', '>=', this.calendar.span('daily', entry.finishedAt).startsAt)
      .where('game_type', '=', entry.gameType)
      .where('kind', '=', entry.kind)
      .where('points', '>', 0);
    if (entry.kind === 'random') wins = wins.where('opponent_id', '=', entry.opponentId);
    if (entry.kind === 'computer') wins = wins.where('level', '=', entry.level);
    return (await wins.executeTakeFirstOrThrow()).count;
  }
}
