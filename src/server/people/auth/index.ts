import { DAY, SECOND } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { expired } from '../../storage/sweep';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import { deleteRowsOf } from '../users/users';
import { loginCalls } from './login-calls';
import { sweepEndedLogins } from './logins';
import type { Logins } from './logins';
import { mailProgressCall } from './mail-progress';
import type { Outbox } from './outbox';
import { passwordCalls } from './password-calls';
import { secondFactorCalls } from './second-factor-calls';
import { signUpCalls } from './sign-up-calls';
import { sweepExpiredSignUps } from './sign-ups';

export const authFeature = (core: Core, logins: Logins, outbox: Outbox): Feature => ({
  calls(api) {
    signUpCalls(api, core, logins, outbox);
    mailProgressCall(api, core, outbox.health);
    loginCalls(api, core, logins);
    passwordCalls(api, core, logins);
    secondFactorCalls(api, core, logins);
  },
  jobs: [outbox.job, new Job('Closing ended logins', SECOND, core.log, () => logins.closeEndedSockets())],
  sweeps: [
    expired('access_tokens', ['hash'], 'expires_at'),
    expired('link_tokens', ['hash'], 'expires_at'),
    expired('receipts', ['hash'], 'expires_at'),
    sweepEndedLogins,
    expired('outbox', ['user_id', 'kind'], 'requested_at', 7 * DAY),
    sweepExpiredSignUps,
  ],
  exportUser: async (identity) => ({ logins: await logins.list(identity) }),
  async eraseUser(tx, userId) {
    await logins.end(tx, userId);
    await tx.sql.updateTable('logins').set({ device: '' }).where('user_id', '=', userId).execute();
    await deleteRowsOf(tx, userId, 'credentials', 'link_tokens', 'receipts', 'outbox', 'second_factors');
  },
});
