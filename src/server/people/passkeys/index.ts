// A passkey lets a member log in with no address or password. A recovery code stands in for a lost one.
import { generateAuthenticationOptions } from '@simplewebauthn/server';
import { MINUTE } from '../../../protocol/constants';
import type { Passkey } from '../../../protocol/http/passkeys';
import { isoTime } from '../../platform/core';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { newToken } from '../../platform/ids';
import type { Limit } from '../../platform/throttle';
import type { Sql } from '../../storage/database';
import { expired } from '../../storage/sweep';
import { confirmedAccountOf } from '../auth/accounts';
import { openMembersLogin } from '../auth/login-calls';
import type { Logins } from '../auth/logins';
import type { Outbox } from '../auth/outbox';
import { requireCode } from '../auth/second-factor';
import { deleteRowsOf, holdUser } from '../users/users';
import { addressCall } from './address-call';
import { CHALLENGE_LIFETIME, keepChallenge } from './challenges';
import { requireProof } from './proof';
import { keepRecoveryCode, ownerOfRecoveryCode, recoveryCodeFrom } from './recovery-codes';
import { resetRecoveryCodeCall } from './reset-call';
import { passkeySignUpCalls } from './sign-up-calls';
import { ownerOfPasskey, relyingPartyOf } from './verify';

/** The limit is per address. It spares the database, since neither a passkey nor a code can be guessed. */
const LOGINS: Limit = { name: 'passkey-login', max: 200, windowMs: MINUTE };

async function passkeysOf(sql: Sql, userId: string): Promise<Passkey[]> {
  const rows = await sql
    .selectFrom('passkeys')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at')
    .execute();
  return rows.map(({ id, device, created_at }) => ({ id, device, createdAt: isoTime(created_at) }));
}

export function passkeysFeature(core: Core, logins: Logins, outbox: Outbox): Feature {
  const { db, throttle, log } = core;
  return {
    calls(api) {
      passkeySignUpCalls(api, core, logins);
      addressCall(api, core, outbox);
      resetRecoveryCodeCall(api, core, logins);

      api('GET /auth/passkeys', ({ identity }) => passkeysOf(db.read, identity.userId));

      api('POST /auth/passkeys/remove', async (context) => {
        const { userId } = context.identity;
        await requireProof(core, context, context.body);
        await db.transaction(async (tx) => {
          await holdUser(tx, userId);
          await tx.sql
            .deleteFrom('passkeys')
            .where('user_id', '=', userId)
            .where('id', '=', context.body.id)
            .execute();
          const hasWayIn =
            (await passkeysOf(tx.sql, userId)).length > 0 || (await confirmedAccountOf(tx.sql, userId));
          if (!hasWayIn) throw new HttpError('LAST_PASSKEY');
        });
        log.info({ userId }, 'A passkey was removed');
        return { success: true };
      });

      api('POST /auth/passkeys/challenge', async ({ address, request }) => {
        const options = await generateAuthenticationOptions({
          rpID: relyingPartyOf(core, request).id,
          timeout: CHALLENGE_LIFETIME,
          userVerification: 'preferred',
        });
        await keepChallenge(core, address, options.challenge, null);
        return { ...options };
      });

      api('POST /auth/passkeys/login', async ({ body, address, request }) => {
        await throttle.take([LOGINS, address]);
        return openMembersLogin(core, logins, await ownerOfPasskey(core, request, body.passkey), request);
      });

      api('POST /auth/recovery', async ({ body: { recoveryCode, ...secondFactor }, address, request }) => {
        await throttle.take([LOGINS, address]);
        const userId = await ownerOfRecoveryCode(db.read, recoveryCode);
        if (!userId) throw new HttpError('WRONG_RECOVERY_CODE');
        await requireCode(core, userId, secondFactor);
        return openMembersLogin(core, logins, userId, request);
      });

      api('POST /auth/recovery-code', async (context) => {
        const { userId, loginId } = context.identity;
        await requireProof(core, context, context.body);
        const recoveryCode = recoveryCodeFrom(newToken());
        await db.transaction(async (tx) => {
          await holdUser(tx, userId);
          await keepRecoveryCode(tx, userId, recoveryCode);
          await logins.end(tx, userId, { except: loginId });
        });
        log.info({ userId }, 'A recovery code was replaced');
        return { recoveryCode };
      });
    },
    sweeps: [expired('passkey_challenges', ['challenge'], 'expires_at')],
    exportUser: async ({ userId }) => ({ passkeys: await passkeysOf(db.read, userId) }),
    eraseUser: (tx, userId) => deleteRowsOf(tx, userId, 'passkeys', 'recovery_codes'),
  };
}
