import type { FastifyRequest } from 'fastify';
import type { Core } from '../platform/core';
import type { Transaction } from '../storage/database';
import { HttpError } from '../platform/errors';
import type { Api } from '../platform/http/api';
import { findReceipt, keepReceipt } from '../platform/receipts';
import type { Identity } from '../platform/identity';
import { pageOfGames } from '../results';
import { readTournamentHeader } from '../seating';
import { lockUsers } from '../people';
import { readLog } from './log';
import type { Order } from './log';
import { accountsById, searchAccounts } from './people';
import { queueFor, reportedGameOf, reportsAbout } from './reports';
import type { Sanctions } from './sanctions';

const REPORTS_ON_RECORD = 50;

interface Asked {
  identity: Identity;
  params: { id: string };
  body: { reason: string; requestId?: string; lastReportId?: number };
  request: FastifyRequest;
}

const orderOf = ({ identity, body: { reason, lastReportId } }: Asked): Order => ({
  adminId: identity.userId,
  reason,
  lastReportId,
});

/** Keeps the request's receipt, unless it has one already. A refusal later in the transaction takes the receipt back. */
async function isRepeat({ sql }: Transaction, asked: Asked, now: number): Promise<boolean> {
  const { userId } = asked.identity;
  const subject = `${asked.request.routeOptions.url} ${asked.params.id} ${userId}`;
  const request = { subject, requestId: asked.body.requestId };
  if (await findReceipt(sql, request, now)) return true;
  await keepReceipt(sql, request, { userId }, now);
  return false;
}

export function adminCalls(api: Api, { db, log, now }: Core, sanctions: Sanctions): void {
  /** One admin cannot shut another out, nor clear the reports about themselves. */
  async function act(
    asked: Asked,
    deed: (tx: Transaction, order: Order, userId: string) => Promise<void>,
    mayBeAdmin = false,
  ): Promise<{ success: true }> {
    const [order, userId] = [orderOf(asked), asked.params.id];
    await db.transaction(async (tx) => {
      lockUsers(tx, userId);
      if (await isRepeat(tx, asked, now())) return;
      const [account] = await accountsById(tx.sql, [userId]);
      if (!account) throw new HttpError('PLAYER_NOT_FOUND');
      if (userId === order.adminId || (account.role === 'admin' && !mayBeAdmin))
        throw new HttpError('IS_ADMIN');
      await deed(tx, order, userId);
    });
    log.info(
      { adminId: order.adminId, userId, route: asked.request.routeOptions.url },
      'An admin acted on a player',
    );
    return { success: true };
  }

  api('GET /admin/reports', ({ identity }) => queueFor(db.read, identity.userId));
  api('GET /admin/users', ({ query }) => searchAccounts(db.read, query.q));
  api('GET /admin/users/:id/games', ({ params, query }) =>
    pageOfGames(db.read, params.id, query.page, { isOwn: false }),
  );
  api('GET /admin/log', ({ identity, query }) => readLog(db.read, identity.userId, query));

  api('GET /admin/users/:id', async ({ identity, params: { id } }) => {
    const [account] = await accountsById(db.read, [id]);
    if (!account) throw new HttpError('PLAYER_NOT_FOUND');
    return {
      ...account,
      reports: id === identity.userId ? [] : await reportsAbout(db.read, id, REPORTS_ON_RECORD),
      log: await readLog(db.read, identity.userId, { subjectId: id }),
      reportedGame: id === identity.userId ? undefined : await reportedGameOf(db.read, id),
    };
  });

  api('POST /admin/users/:id/reset-name', (asked) =>
    act(asked, (...all) => sanctions.resetName(...all), true),
  );
  api('POST /admin/users/:id/warn', (asked) => act(asked, (...all) => sanctions.warn(...all), true));
  api('POST /admin/users/:id/dismiss', (asked) => act(asked, (...all) => sanctions.dismiss(...all), true));
  api('POST /admin/users/:id/lift', (asked) => act(asked, (...all) => sanctions.lift(...all)));
  api('POST /admin/users/:id/suspend', (asked) => {
    const { days, refund } = asked.body;
    return act(asked, (...all) => sanctions.suspend(...all, { days: days ?? undefined, refund }));
  });

  api('POST /admin/tournaments/:id/close', (asked) =>
    db.transaction(async (tx) => {
      const tournament = await readTournamentHeader(tx.sql, asked.params.id.replace(/\W/g, ''));
      if (!tournament) throw new HttpError('TOURNAMENT_NOT_FOUND');
      lockUsers(tx, tournament.hostId);
      const order = orderOf(asked);
      if (tournament.hostId === order.adminId) throw new HttpError('IS_ADMIN');
      if (!(await isRepeat(tx, asked, now()))) await sanctions.closeTournament(tx, order, tournament);
      return { success: true };
    }),
  );
}
