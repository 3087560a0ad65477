// This file checks what a browser sends back from making or using a passkey.
import { verifyAuthenticationResponse, verifyRegistrationResponse } from '@simplewebauthn/server';
import type {
  AuthenticationResponseJSON,
  RegistrationResponseJSON,
  WebAuthnCredential,
} from '@simplewebauthn/server';
import { decodeAttestationObject } from '@simplewebauthn/server/helpers';
import type { FastifyRequest } from 'fastify';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { hasSecondFactor } from '../auth/second-factor';
import { takeChallenge } from './challenges';

/**
 * A passkey belongs to the host of the page that made it. Every call's origin has been checked already, and a browser
 * signs for no host but its page's, so a site that relays the calls gains nothing.
 */
export function relyingPartyOf(core: Core, { headers }: FastifyRequest): { origin: string; id: string } {
  const origin = headers.origin ?? core.origin();
  return { origin, id: new URL(origin).hostname };
}

/** The library throws for anything that is wrong with an answer, and the caller needs to know only that it failed. */
function refuse(): never {
  throw new HttpError('PASSKEY_REFUSED');
}

/** Returns the new passkey and the challenge that it answers. The caller must use that challenge up. */
export async function verifyNewPasskey(
  core: Core,
  request: FastifyRequest,
  answer: object,
): Promise<{ credential: WebAuthnCredential; challenge: string }> {
  const { origin, id } = relyingPartyOf(core, request);
  let challenge = '';
  const response = answer as RegistrationResponseJSON;
  // No attestation is asked for. Checking a certificate that came anyway would fetch lists from addresses inside it.
  if (!hasNoCertificate(response)) refuse();
  const { registrationInfo } = await verifyRegistrationResponse({
    response,
    expectedChallenge: (signed) => Boolean((challenge = signed)),
    expectedOrigin: origin,
    expectedRPID: id,
    requireUserVerification: false,
  }).catch(refuse);
  return { credential: (registrationInfo ?? refuse()).credential, challenge };
}

function hasNoCertificate({ response }: RegistrationResponseJSON): boolean {
  try {
    const attestation = decodeAttestationObject(Buffer.from(response.attestationObject, 'base64url'));
    return ['none', 'packed'].includes(attestation.get('fmt')) && !attestation.get('attStmt').get('x5c');
  } catch {
    return false;
  }
}

/** Checks the use of a passkey, uses its challenge up, and returns the id of its owner. */
export async function ownerOfPasskey(
  core: Core,
  request: FastifyRequest,
  answer: { id: string },
): Promise<string> {
  const { db, now } = core;
  const stored = await db.read
    .selectFrom('passkeys')
    .selectAll()
    .where('id', '=', answer.id)
    .executeTakeFirst();
  if (!stored) throw new HttpError('PASSKEY_UNKNOWN');
  const { origin, id } = relyingPartyOf(core, request);
  let challenge = '';
  const { verified, authenticationInfo } = await verifyAuthenticationResponse({
    response: answer as AuthenticationResponseJSON,
    expectedChallenge: (signed) => Boolean((challenge = signed)),
    expectedOrigin: origin,
    expectedRPID: id,
    credential: {
      id: stored.id,
      publicKey: Buffer.from(stored.public_key, 'base64url'),
      counter: stored.counter,
    },
    // A passkey stands in for a second factor only if the device asked for a PIN, a finger or a face.
    requireUserVerification: await hasSecondFactor(db.read, stored.user_id),
  }).catch(refuse);
  if (!verified) refuse();
  await db.transaction(async ({ sql }) => {
    if ((await takeChallenge(sql, challenge, now()))?.user_id !== null) refuse();
    await sql
      .updateTable('passkeys')
      .set({ counter: authenticationInfo.newCounter })
      .where('id', '=', stored.id)
      .execute();
  });
  return stored.user_id;
}
