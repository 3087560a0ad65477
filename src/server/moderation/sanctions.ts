// What can be done to a player, by an admin or from the command line. Each runs in a transaction that holds them.
import { DAY } from '../../protocol/constants';
import type { LogEntry } from '../../protocol/http';
import { MODERATION_LIMITS } from '../../protocol/moderation';
import { Notifications, deleteRowsOf, expireLogins, holdUser, suspectWordsIn, updateUser } from '../people';
import { rereadMatchesOf } from '../matches';
import { Calendar } from '../platform/calendar';
import type { Core } from '../platform/core';
import type { Transaction } from '../storage/database';
import { encode } from '../platform/sockets/packets';
import { recountLeaderboard, refundOpponentsRatings } from '../results';
import { closeTournament, reinstateInTournaments, suspendFromTournaments } from '../seating';
import { record } from './log';
import type { Order } from './log';
import { resetNames } from './reset-names';

export class Sanctions {
  private readonly notifications: Notifications;

  constructor(private readonly core: Pick<Core, 'db' | 'hub' | 'now'>) {
    this.notifications = new Notifications(core);
  }

  async resetName(tx: Transaction, order: Order, userId: string): Promise<void> {
    const detail = await resetNames(tx, userId);
    await this.notifications.add(tx, userId, 'nameReset', { text: order.reason });
    tx.afterCommit(() => this.core.hub.send(userId, { packets: [encode(['account-changed'])] }));
    await this.conclude(tx, order, 'resetName', userId, detail);
  }

  async warn(tx: Transaction, order: Order, userId: string): Promise<void> {
    await this.notifications.add(tx, userId, 'warned', { text: order.reason });
    await this.conclude(tx, order, 'warn', userId);
  }

  /** Their tokens end with the commit. Within a second some server resigns their game. */
  async suspend(
    tx: Transaction,
    order: Order,
    userId: string,
    { days, refund }: { days?: number; refund?: boolean } = {},
  ): Promise<void> {
    const now = this.core.now();
    const banned_until = days ? Math.round(now + days * DAY) : null;
    await updateUser(tx, userId, { banned_at: now, banned_until, ban_reason: order.reason || undefined });
    const endedLogins = await expireLogins(tx.sql, userId, now);
    tx.afterCommit(() => this.core.hub.send(userId, { packets: [], endedLogins }));
    await deleteRowsOf(tx, userId, 'standings');
    await suspendFromTournaments(tx, userId, now);
    await rereadMatchesOf(tx, userId);
    const refunded = refund ? await this.refund(tx, userId) : undefined;
    await this.conclude(tx, order, 'suspend', userId, { days, refunded });
  }

  async lift(tx: Transaction, order: Order, userId: string): Promise<void> {
    if ((await holdUser(tx, userId)).banned_at === null) return;
    await this.reinstate(tx, userId);
    await record(tx, this.core.now(), order, 'lift', userId);
  }

  /** As when a suspension runs out. */
  async reinstate(tx: Transaction, userId: string): Promise<void> {
    await updateUser(tx, userId, { banned_at: null, banned_until: null, ban_reason: null });
    await reinstateInTournaments(tx, userId);
    // The server's calendar, not that of a shell which may lack its settings.
    const stored = await tx.sql
      .selectFrom('facts')
      .select('value')
      .where('name', '=', 'calendar')
      .executeTakeFirst();
    if (stored) await recountLeaderboard(tx.sql, Calendar.named(stored.value), this.core.now(), userId);
  }

  dismiss(tx: Transaction, order: Order, userId: string): Promise<void> {
    return this.conclude(tx, order, 'dismiss', userId);
  }

  async closeTournament(
    tx: Transaction,
    order: Order,
    { id, name, hostId }: { id: string; name: string; hostId: string },
  ): Promise<void> {
    await closeTournament(tx, id, this.core.now());
    await this.tell(tx, hostId, 'tournamentClosed', { text: order.reason });
    await this.conclude(tx, order, 'closeTournament', hostId, {
      tournamentId: id,
      name,
      refusedWords: suspectWordsIn([name]),
    });
  }

  /** Tells each reporter once. They are not told what was done, or reminded of a name that has since been removed. */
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
      await this.tell(tx, reporterId, 'reportClosed', { result });
  }

  private async refund(tx: Transaction, userId: string): Promise<number> {
    const refunds = await refundOpponentsRatings(
      tx,
      userId,
      this.core.now() - MODERATION_LIMITS.refundDays * DAY,
    );
    for (const { userId: opponentId, gameType, points } of refunds)
      await this.tell(tx, opponentId, 'ratingRefunded', { gameType, points: String(points) });
    return refunds.reduce((sum, { points }) => sum + points, 0);
  }

  private async tell(...[tx, userId, ...news]: Parameters<Notifications['add']>): Promise<void> {
    const reader = tx.sql
      .selectFrom('users')
      .select('id')
      .where('id', '=', userId)
      .where('status', '!=', 'deleted');
    if (await reader.executeTakeFirst()) await this.notifications.add(tx, userId, ...news);
  }

  private async conclude(
    tx: Transaction,
    order: Order,
    action: LogEntry['action'],
    userId: string,
    detail?: LogEntry['detail'],
  ): Promise<void> {
    await record(tx, this.core.now(), order, action, userId, detail);
    await this.closeReports(tx, userId, action === 'dismiss' ? 'dismissed' : 'actioned', {
      // A new name does nothing about a tournament's title.
      tournamentId: action === 'resetName' ? null : detail?.tournamentId,
      lastReportId: order.lastReportId,
    });
  }
}
