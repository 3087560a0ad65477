import { siteName } from '../../../protocol/translations';
import type { Core } from '../../platform/core';
import type { Api } from '../../platform/http/api';
import { accountById } from './accounts';
import type { Logins } from './logins';
import { requirePassword } from './password-calls';
import {
  beginSecondFactor,
  clearSecondFactor,
  hasSecondFactor,
  isSetUpUnfinished,
  withCode,
} from './second-factor';

/** A request to confirm or remove is safe to repeat: if it has already been done, the answer is still a success. */
export function secondFactorCalls(api: Api, core: Core, logins: Logins): void {
  const { db, settings, log } = core;

  api('GET /auth/second-factor', async ({ identity }) => ({
    isUnfinished: await isSetUpUnfinished(db.read, identity.userId),
  }));

  api('POST /auth/second-factor', async ({ identity: { userId }, body, address }) => {
    await requirePassword(core, userId, address, body.password);
    const { email, language } = await accountById(db.read, userId);
    const names = { issuer: siteName(settings.site, language), label: email };
    return db.transaction((tx) => beginSecondFactor(tx, userId, names));
  });

  api('POST /auth/second-factor/confirm', async ({ identity: { userId, loginId }, body }) => {
    if (await hasSecondFactor(db.read, userId)) return { success: true };
    await withCode(core, userId, body.code, (tx) => logins.end(tx, userId, { except: loginId }));
    log.info({ userId }, 'A second factor was turned on');
    return { success: true };
  });

  api('POST /auth/second-factor/remove', async ({ identity: { userId, loginId }, body, address }) => {
    await requirePassword(core, userId, address, body.password);
    if (!(await hasSecondFactor(db.read, userId))) return { success: true };
    await withCode(core, userId, body.code, async (tx) => {
      await clearSecondFactor(tx, userId);
      await logins.end(tx, userId, { except: loginId });
    });
    log.info({ userId }, 'A second factor was turned off');
    return { success: true };
  });
}
