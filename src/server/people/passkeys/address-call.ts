// A member who signed up with a passkey may add an address and a password later.
import { HOUR } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import type { Api } from '../../platform/http/api';
import type { Limit } from '../../platform/throttle';
import { accountById } from '../auth/accounts';
import type { Outbox } from '../auth/outbox';
import { confirmSignUp, storeSignUp } from '../auth/sign-ups';
import { requireProof } from './proof';

/** Each request may send a mail to someone who never asked for one. */
const NEW_ADDRESSES: Limit = { name: 'new-address', max: 20, windowMs: HOUR };

export function addressCall(api: Api, core: Core, outbox: Outbox): void {
  const { db, settings, throttle, now } = core;

  api('POST /auth/address', async (context) => {
    const {
      identity: { userId },
      address,
      body,
    } = context;
    const { email, newPassword, language = 'en' } = body;
    await throttle.take([NEW_ADDRESSES, userId]);
    await requireProof(core, context, body);
    const passwordHash = await core.passwords.hash(newPassword, address);
    return db.transaction(async (tx) => {
      await storeSignUp(tx, { details: { language }, email, passwordHash, userId }, now());
      if (settings.confirmEmail) await outbox.request(tx, userId, 'confirm', language);
      else await confirmSignUp(core, tx, userId);
      return { email: (await accountById(tx.sql, userId)).email, isConfirmed: !settings.confirmEmail };
    });
  });
}
