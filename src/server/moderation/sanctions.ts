// These are the things that an admin or a command can do to a player. The caller must have locked the player
// in the transaction.
import * as z from 'zod/mini';
import { GAME_TYPES } from '../../games';
import { DAY } from '../../protocol/constants';
import type { LogEntry } from '../../protocol/http';
import { MODERATION_LIMITS } from '../../protocol/moderation';
import {
  Notifications,
  deleteRowsOf,
  expireLogins,
  holdUser,
  lockUsers,
  replaceSuspendedOwner,
  suspectWordsIn,
  updateUser,
} from '../people';
import { rereadMatchesOf } from '../matches';
import { Calendar } from '../platform/calendar';
import { ChoreKind } from '../platform/chores';
import type { Core } from '../platform/core';
import type { Transaction } from '../storage/database';
import { encode } from '../platform/sockets/packets';
import { recountLeaderboard, refundOpponent, refundsDue } from '../results';
import { closeTournament, reinstateInTournaments, suspendFromTournaments } from '../seating';
import { addToModerationLog } from './log';
import type { Decision } from './log';
import { resetNames } from './reset-names';

const REFUNDS_AT_ONCE = 8;
const REFUNDS = new ChoreKind(
  'refund',
  z.object({
    games: z.object({ playerId: z.string(), since: z.number(), until: z.number() }),
    opponents: z.array(z.object({ userId: z.string(), gameType: z.enum(GAME_TYPES) })),
  }),
);

export class Sanctions {
  /** A suspension leaves its refund as chores. Each opponent is repaid and told in one transaction. */
  readonly chores = [
    REFUNDS.doneBy(async (tx, { games, opponents }) => {
      lockUsers(tx, ...opponents.map(({ userId }) => userId));
      for (const { userId, gameType } of opponents) {
        const points = await refundOpponent(tx, games, { userId, gameType }, this.core.now());
        if (points > 0)
          await this.notifyUnlessDeleted(tx, userId, 'ratingRefunded', { gameType, points: String(points) });
      }
    }),
  ];
  private readonly notifications: Notifications;

  constructor(private readonly core: Pick<Core, 'db' | 'hub' | 'now'>) {
    this.notifications = new Notifications(core);
  }

  async resetName(tx: Transaction, decision: Decision, userId: string): Promise<void> {
    const detail = await resetNames(tx, userId);
    await this.notifications.add(tx, userId, 'nameReset', { text: decision.reason });
    tx.afterCommit(() => this.core.hub.send(userId, { packets: [encode(['account-changed'])] }));
    await this.logAndCloseReports(tx, decision, 'resetName', userId, detail);
  }

  async warn(tx: Transaction, decision: Decision, userId: string): Promise<void> {
    await this.notifications.add(tx, userId, 'warned', { text: decision.reason });
    await this.logAndCloseReports(tx, decision, 'warn', userId);
  }

  /** The player's logins end with the commit, and within a second some server resigns their game. */
  async suspend(
    tx: Transaction,
    decision: Decision,
    userId: string,
    { days, refund }: { days?: number; refund?: boolean } = {},
  ): Promise<void> {
    const now = this.core.now();
    const banned_until = days ? Math.round(now + days * DAY) : null;
    await updateUser(tx, userId, { banned_at: now, banned_until, ban_reason: decision.reason || undefined });
    const endedLogins = await expireLogins(tx.sql, userId, now);
    tx.afterCommit(() => this.core.hub.send(userId, { packets: [], endedLogins }));
    await deleteRowsOf(tx, userId, 'standings');
    await replaceSuspendedOwner(tx, userId);
    await suspendFromTournaments(tx, userId, now);
    await rereadMatchesOf(tx, userId);
    const refunded = refund ? await this.refund(tx, userId) : undefined;
    await this.logAndCloseReports(tx, decision, 'suspend', userId, { days, refunded });
  }

  async lift(tx: Transaction, decision: Decision, userId: string): Promise<void> {
    if ((await holdUser(tx, userId)).banned_at === null) return;
    await this.reinstate(tx, userId);
    await addToModerationLog(tx, this.core.now(), decision, 'lift', userId);
  }

  /** Ends a suspension without logging it, as when it runs out. */
  async reinstate(tx: Transaction, userId: string): Promise<void> {
    await updateUser(tx, userId, { banned_at: null, banned_until: null, ban_reason: null });
    await reinstateInTournaments(tx, userId);
    // The server's stored calendar is used, because a command may be run from a shell that lacks its
    // settings.
    const stored = await tx.sql
      .selectFrom('facts')
      .select('value')
      .where('name', '=', 'calendar')
      .executeTakeFirst();
    if (stored) await recountLeaderboard(tx.sql, Calendar.named(stored.value), this.core.now(), userId);
  }

  dismiss(tx: Transaction, decision: Decision, userId: string): Promise<void> {
    return this.logAndCloseReports(tx, decision, 'dismiss', userId);
  }

  async closeTournament(
    tx: Transaction,
    decision: Decision,
    { id, name, hostId }: { id: string; name: string; hostId: string },
  ): Promise<void> {
    await closeTournament(tx, id, this.core.now());
    await this.notifyUnlessDeleted(tx, hostId, 'tournamentClosed', { text: decision.reason });
    await this.logAndCloseReports(tx, decision, 'closeTournament', hostId, {
      tournamentId: id,
      name,
      refusedWords: suspectWordsIn([name]),
    });
  }

  /**
   * Closes the open reports and notifies each reporter once. Reporters are not told what was done, nor
   * reminded of a name that has since been removed.
   */
  async closeReports(
    tx: Transaction,
    userId: string,
    result: string,
    { tournamentId, lastReportId }: { tournamentId?: string | null; lastReportId?: number } = {},
  ): Promise<void> {
    const closed = await tx.sql
      .updateTable('reports')
      .set({ closed_at: this.core.now() })
      .where('subject_id', '=', userId)
      .where('closed_at', 'is', null)
      .$if(tournamentId !== undefined, (all) => all.where((row) => row.and({ tournament_id: tournamentId })))
      .$if(lastReportId !== undefined, (all) => all.where('id', '<=', lastReportId!))
      .returning('reporter_id')
      .execute();
    for (const reporterId of new Set(closed.map((row) => row.reporter_id)))
      await this.notifyUnlessDeleted(tx, reporterId, 'reportClosed', { result });
  }

  /** Returns the points that the chores will give back. */
  private async refund(tx: Transaction, playerId: string): Promise<number> {
    const until = this.core.now();
    const games = { playerId, since: until - MODERATION_LIMITS.refundDays * DAY, until };
    const due = await refundsDue(tx, games);
    const tasks = [];
    for (let at = 0; at < due.length; at += REFUNDS_AT_ONCE)
      tasks.push({ games, opponents: due.slice(at, at + REFUNDS_AT_ONCE) });
    await REFUNDS.add(tx, tasks);
    return due.reduce((sum, { points }) => sum + Math.max(0, points), 0);
  }

  private async notifyUnlessDeleted(
    ...[tx, userId, ...notification]: Parameters<Notifications['add']>
  ): Promise<void> {
    const reader = tx.sql
      .selectFrom('users')
      .select('id')
      .where('id', '=', userId)
      .where('status', '!=', 'deleted');
    if (await reader.executeTakeFirst()) await this.notifications.add(tx, userId, ...notification);
  }

  private async logAndCloseReports(
    tx: Transaction,
    decision: Decision,
    action: LogEntry['action'],
    userId: string,
    detail?: LogEntry['detail'],
  ): Promise<void> {
    await addToModerationLog(tx, this.core.now(), decision, action, userId, detail);
    await this.closeReports(tx, userId, action === 'dismiss' ? 'dismissed' : 'actioned', {
      // A new name does nothing about a tournament's title.
      tournamentId: action === 'resetName' ? null : detail?.tournamentId,
      lastReportId: decision.lastReportId,
    });
  }
}
