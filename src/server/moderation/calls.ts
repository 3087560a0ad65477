import type { FastifyRequest } from 'fastify';
import { finishChores } from '../platform/chores';
import type { Core } from '../platform/core';
import type { Transaction } from '../storage/database';
import { HttpError } from '../platform/errors';
import type { Api } from '../platform/http/api';
import { findReceipt, keepReceipt } from '../platform/receipts';
import type { Identity } from '../platform/identity';
import { pageOfGames } from '../results';
import { readTournamentHeader } from '../seating';
import { lockUsers } from '../people';
import { addToModerationLog, readLog } from './log';
import type { Decision } from './log';
import { accountsById, searchAccounts } from './people';
import { reportQueueFor, reportedGameOf, reportsAbout } from './reports';
import { makeResetLink } from './reset-link';
import type { Sanctions } from './sanctions';

const REPORTS_ON_RECORD = 50;

interface AdminRequest {
  identity: Identity;
  params: { id: string };
  body: { reason: string; requestId?: string; lastReportId?: number };
  request: FastifyRequest;
}

const decisionOf = ({ identity, body: { reason, lastReportId } }: AdminRequest): Decision => ({
  adminId: identity.userId,
  reason,
  lastReportId,
});

/** Keeps the request's receipt, unless it has one already. A refusal later in the transaction takes the receipt back. */
async function isRepeat({ sql }: Transaction, call: AdminRequest, now: number): Promise<boolean> {
  const { userId } = call.identity;
  const subject = `${call.request.routeOptions.url} ${call.params.id} ${userId}`;
  const request = { subject, requestId: call.body.requestId };
  if (await findReceipt(sql, request, now)) return true;
  await keepReceipt(sql, request, { userId }, now);
  return false;
}

export function adminCalls(api: Api, core: Core, sanctions: Sanctions): void {
  const { db, log, now } = core;

  /** Carries out one action on a player. An admin cannot suspend another, nor act on themselves. */
  async function act(
    call: AdminRequest,
    action: (tx: Transaction, decision: Decision, userId: string) => Promise<void>,
    mayBeAdmin = false,
  ): Promise<{ success: true }> {
    const decision = decisionOf(call);
    const userId = call.params.id;
    await db.transaction(async (tx) => {
      lockUsers(tx, userId);
      if (await isRepeat(tx, call, now())) return;
      const [account] = await accountsById(tx.sql, [userId]);
      if (!account) throw new HttpError('PLAYER_NOT_FOUND');
      if (userId === decision.adminId || (account.role === 'admin' && !mayBeAdmin))
        throw new HttpError('IS_ADMIN');
      await action(tx, decision, userId);
    });
    log.info(
      { adminId: decision.adminId, userId, route: call.request.routeOptions.url },
      'An admin acted on a player',
    );
    return { success: true };
  }

  api('GET /admin/reports', ({ identity }) => reportQueueFor(db.read, identity.userId));
  api('GET /admin/users', ({ query }) => searchAccounts(db.read, query.q));
  api('GET /admin/users/:id/games', ({ identity, params, query }) =>
    pageOfGames(db.read, params.id, query.page, identity.userId),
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

  api('POST /admin/users/:id/reset-name', (call) => act(call, (...all) => sanctions.resetName(...all), true));
  api('POST /admin/users/:id/warn', (call) => act(call, (...all) => sanctions.warn(...all), true));
  api('POST /admin/users/:id/dismiss', (call) => act(call, (...all) => sanctions.dismiss(...all), true));
  api('POST /admin/users/:id/lift', (call) => act(call, (...all) => sanctions.lift(...all)));
  api('POST /admin/users/:id/suspend', async (call) => {
    const { days, refund } = call.body;
    const reply = await act(call, (...all) => sanctions.suspend(...all, { days: days ?? undefined, refund }));
    await finishChores({ db, features: [sanctions] });
    return reply;
  });

  // Only a link's hash is stored, so a repeated request gets another link. Using either one ends both.
  api('POST /admin/users/:id/reset-link', async (call) => {
    const userId = call.params.id;
    const link = await db.transaction(async (tx) => {
      lockUsers(tx, userId);
      const made = await makeResetLink(core, tx, userId);
      if (!(await isRepeat(tx, call, now())))
        await addToModerationLog(tx, now(), decisionOf(call), 'resetLink', userId);
      return made;
    });
    log.info({ adminId: call.identity.userId, userId }, 'An admin made a reset link');
    return { link };
  });

  api('POST /admin/tournaments/:id/close', (call) =>
    db.transaction(async (tx) => {
      const tournament = await readTournamentHeader(tx.sql, call.params.id.replace(/\W/g, ''));
      if (!tournament) throw new HttpError('TOURNAMENT_NOT_FOUND');
      lockUsers(tx, tournament.hostId);
      const decision = decisionOf(call);
      if (tournament.hostId === decision.adminId) throw new HttpError('IS_ADMIN');
      if (!(await isRepeat(tx, call, now()))) await sanctions.closeTournament(tx, decision, tournament);
      return { success: true };
    }),
  );
}
