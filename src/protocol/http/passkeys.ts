import * as z from 'zod/mini';
import { checkedString, email, newPassword, requestId, timestamp, token } from '../fields';
import { cleanName } from '../text';
import { nicknameProblems } from '../validation';
import { invitation, language, loggedIn, optionalCode, passkeyAnswer, proof } from './accounts';
import { successReply } from './call';
import type { Call } from './call';

/** These go to the browser's WebAuthn functions as they are. */
const options = z.looseObject({ challenge: z.string() });
const name = z.optional(checkedString(nicknameProblems, cleanName));

const passkey = z.object({ id: z.string(), device: z.string(), createdAt: timestamp });

export const passkeyCalls = {
  'POST /auth/passkeys/options': {
    notForPupils: true,
    summary:
      'Begin to make a passkey. A visitor gives the `name` to play under, and a member proves again who they are',
    access: 'open',
    body: z.extend(proof, { name, invitation }),
    reply: options,
  },
  'POST /auth/passkeys': {
    notForPupils: true,
    summary:
      'Store the passkey that the browser made. A visitor or a guest becomes a member, and gets a login and a `recoveryCode`. It is safe to repeat',
    access: 'open',
    body: z.object({ passkey: passkeyAnswer, name, language, invitation }),
    status: 201,
    reply: z.extend(z.partial(loggedIn), { recoveryCode: z.optional(z.string()) }),
  },
  'GET /auth/passkeys': { summary: 'Your passkeys', access: 'member', reply: z.array(passkey) },
  'POST /auth/passkeys/remove': {
    notForPupils: true,
    summary: 'Remove one of your passkeys. An account with no address keeps its last one',
    access: 'member',
    body: z.extend(proof, { id: z.string().check(z.maxLength(1400)) }),
    reply: successReply,
  },
  'POST /auth/passkeys/challenge': {
    summary: 'Begin to use a passkey, for a login or as proof. The challenge can be answered once',
    access: 'open',
    reply: options,
  },
  'POST /auth/passkeys/login': {
    summary: 'Log in with a passkey',
    access: 'open',
    body: z.object({ passkey: passkeyAnswer }),
    reply: loggedIn,
  },
  'POST /auth/recovery': {
    summary: 'Log in with the recovery code that came with a passkey',
    access: 'open',
    body: z.object({ recoveryCode: z.string().check(z.maxLength(500)), code: optionalCode, requestId }),
    reply: loggedIn,
  },
  'POST /auth/reset-recovery-code': {
    summary:
      'With the token of a reset link, give a member who has no address a new recovery code. Removes their passkeys and ends every login',
    access: 'open',
    body: z.object({ token, requestId }),
    reply: z.object({ recoveryCode: z.string() }),
  },
  'POST /auth/recovery-code': {
    notForPupils: true,
    summary: 'Get a new recovery code. The old one stops working, and every other login ends',
    access: 'member',
    body: proof,
    reply: z.object({ recoveryCode: z.string() }),
  },
  'POST /auth/address': {
    notForPupils: true,
    summary:
      'Add an address and a password to an account that has none. The address is confirmed as at sign-up',
    access: 'member',
    body: z.extend(proof, { email, newPassword, language }),
    reply: z.object({ email: z.string(), isConfirmed: z.boolean() }),
  },
} as const satisfies Record<string, Call>;

export type Passkey = z.output<typeof passkey>;
