// A member who asks for it is mailed each morning on which games wait for their move.
import { HOUR, MINUTE } from '../../../protocol/constants';
import { siteName } from '../../../protocol/translations';
import { listOpenGames } from '../../matches';
import { accountById, confirmedAccountOf, deleteRowsOf, holdUser } from '../../people';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { newToken } from '../../platform/ids';
import { Job } from '../../platform/jobs/job';
import { MailError } from '../../platform/mail/fault';
import type { MailSender } from '../../platform/mail/sender';
import type { Limit } from '../../platform/throttle';
import { translator } from '../../platform/translate';
import type { Tables } from '../../storage/tables';
import { gameWith } from './wording';

type Entry = Tables['daily_mails'];

/** The mail is sent this long after midnight in the site's time zone. */
const MORNING = 8 * HOUR;
/** A claim outlasts the longest wait for a mail server. A mail that failed is tried again when its claim runs out. */
const CLAIM_MS = 15 * MINUTE;
const CHANGES: Limit = { name: 'daily-mail', max: 60, windowMs: MINUTE };

export function dailyMailFeature(core: Core, sendMail: MailSender): Feature {
  const { db, now, calendar, settings, throttle, metrics, log } = core;
  const unsubscribePage = (token: string): string =>
    `${core.origin()}/unsubscribe?token=${encodeURIComponent(token)}`;

  function nextMorning(): number {
    const { startsAt, endsAt } = calendar.span('daily', now());
    return (now() < startsAt + MORNING ? startsAt : endsAt) + MORNING;
  }

  async function choiceOf(userId: string): Promise<{ isOn: boolean }> {
    const own = db.read.selectFrom('daily_mails').select('due_at').where('user_id', '=', userId);
    return { isOn: typeof (await own.executeTakeFirst())?.due_at === 'number' };
  }

  /** Returns false if another server, or the member, has changed the entry since it was read. */
  async function putOff({ user_id, due_at }: Entry, until: number): Promise<boolean> {
    const { numUpdatedRows } = await db.transaction(({ sql }) =>
      sql
        .updateTable('daily_mails')
        .set({ due_at: until })
        .where((row) => row.and({ user_id, due_at }))
        .executeTakeFirst(),
    );
    return numUpdatedRows === 1n;
  }

  async function mailTurns({ user_id: userId, token }: Entry): Promise<void> {
    const waiting = (await listOpenGames(db, userId)).games.filter(({ isMyTurn }) => isMyTurn);
    if (waiting.length === 0) return;
    const { email, first_name: firstName, language } = await accountById(db.read, userId);
    const t = translator(language);
    await sendMail({
      kind: 'turns',
      language,
      to: email,
      firstName,
      siteName: siteName(settings.site, language),
      colour: settings.site.brand?.light,
      link: waiting.length === 1 ? `${core.origin()}/match/${waiting[0]!.roomId}` : `${core.origin()}/`,
      items: waiting.map((game) => gameWith(t, game, game.opponent?.fullName)),
      unsubscribe: {
        page: `${unsubscribePage(token)}&lng=${language}`,
        oneClick: `${core.origin()}/api/daily-mail/unsubscribe?token=${token}`,
      },
    });
    metrics.mails.inc({ outcome: 'sent' });
  }

  /** Mails go one at a time, and stop at a failure, so that they never crowd out a sign-up's or a reset's. */
  async function sendDue(isStopping: () => boolean): Promise<void> {
    while (!isStopping()) {
      const due = db.read.selectFrom('daily_mails').selectAll().where('due_at', '<=', now());
      const entry = await due.orderBy('due_at').limit(1).executeTakeFirst();
      if (!entry) return;
      const claim = { ...entry, due_at: now() + CLAIM_MS };
      if (!(await putOff(entry, claim.due_at))) continue;
      try {
        await mailTurns(entry);
      } catch (error) {
        if (!(error instanceof MailError)) throw error;
        const { fault, message: reason } = error;
        metrics.mails.inc({ outcome: 'failed' });
        log.warn({ userId: entry.user_id, kind: 'turns', fault, reason }, 'A mail could not be sent');
        // A mail that the server turned down, or may have taken, waits for the next morning.
        if (!['undeliverable', 'policy', 'unanswered'].includes(fault)) return;
      }
      await putOff(claim, nextMorning());
    }
  }

  return {
    calls(api) {
      api('GET /daily-mail', ({ identity }) => choiceOf(identity.userId));

      api('PUT /daily-mail', async ({ identity: { userId }, body: { isOn } }) => {
        await throttle.take([CHANGES, userId]);
        const due_at = isOn ? nextMorning() : null;
        await db.transaction(async (tx) => {
          await holdUser(tx, userId);
          if (isOn && !(await confirmedAccountOf(tx.sql, userId))) throw new HttpError('EMAIL_NOT_VERIFIED');
          await tx.sql
            .insertInto('daily_mails')
            .values({ user_id: userId, token: newToken(), due_at })
            .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ due_at }))
            .execute();
        });
        return { isOn };
      });

      api('POST /daily-mail/unsubscribe', async ({ query: { token } }) => {
        const own = db.read.selectFrom('daily_mails').select('due_at').where('token', '=', token);
        const entry = await own.executeTakeFirst();
        if (!entry) throw new HttpError('INVALID_TOKEN');
        if (entry.due_at !== null)
          await db.transaction(({ sql }) =>
            sql.updateTable('daily_mails').set({ due_at: null }).where('token', '=', token).execute(),
          );
        return { success: true };
      });

      // A mail program that cannot post opens the same address in a browser. A scanner's visit must change nothing.
      api('GET /daily-mail/unsubscribe', ({ query: { token }, reply }) => {
        void reply.header('location', unsubscribePage(token));
        return Promise.resolve({});
      });
    },
    jobs: settings.smtpUrl ? [new Job('Sending the daily mail', MINUTE, log, sendDue)] : [],
    exportUser: async ({ userId }) => ({ dailyMail: await choiceOf(userId) }),
    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'daily_mails'),
  };
}
