// This file asks the browser to make or use a passkey, with the options that the server gives.
import { startAuthentication, startRegistration } from '@simplewebauthn/browser';
import type { PublicKeyCredentialCreationOptionsJSON } from '@simplewebauthn/browser';
import type { CallInput } from '../../protocol/http';
import { ApiError, call } from '../lib/api';

type Answer = CallInput<'POST /auth/passkeys/login'>['body']['passkey'];

/** A browser does not say whether the person cancelled or had no passkey, so one message covers both. */
function explain(error: Error): never {
  throw new ApiError(error.name === 'InvalidStateError' ? 'PASSKEY_EXISTS' : 'PASSKEY_NOT_GIVEN');
}

export async function makePasskey(body: CallInput<'POST /auth/passkeys/options'>['body']): Promise<Answer> {
  const options: unknown = await call('POST /auth/passkeys/options', { body });
  const optionsJSON = options as PublicKeyCredentialCreationOptionsJSON;
  return { ...(await startRegistration({ optionsJSON }).catch(explain)) };
}

export async function signWithPasskey(): Promise<Answer> {
  const optionsJSON = await call('POST /auth/passkeys/challenge');
  return { ...(await startAuthentication({ optionsJSON }).catch(explain)) };
}
