// A change whose reply is lost may or may not have been made. Sending it again is how the page finds out.
import { useState } from 'react';
import { ApiError, call, isApiError } from './api';
import { SCHEDULES, retry } from './retry';
import { currentUser, randomId } from './session';

async function sendUntilAnswered<T>(send: () => Promise<T>, onReplyLost: () => void): Promise<T> {
  const senderId = currentUser.get()?.id;
  // A copy must never go out in the name of someone who has logged in since.
  const isSameSender = (): boolean => (currentUser.get()?.id ?? senderId) === senderId;
  const wasOffline = !navigator.onLine;

  async function attempt(tryNumber: number): Promise<T | undefined> {
    try {
      return await send();
    } catch (error) {
      // Only a request that never left is known to have failed. Being told to wait settles nothing.
      const isPutOff = tryNumber > 0 && isApiError(error, 'RATE_LIMITED', 'UNAVAILABLE');
      if (wasOffline || !(isPutOff || isApiError(error, 'NETWORK'))) throw error;
      onReplyLost();
      return undefined;
    }
  }

  const reply = await retry(SCHEDULES.change, attempt, isSameSender);
  if (reply === undefined) throw new ApiError('UNCONFIRMED');
  return reply;
}

export interface Sender {
  /** It works like `call`, for calls that are safe to repeat. It throws UNCONFIRMED if no copy is ever answered. */
  send: typeof call;
  /** This id makes a call that works only once safe to repeat. */
  requestId: string;
  /** A reply was lost, and the page is finding out what happened. */
  isUnconfirmed: boolean;
}

export function useSender(): Sender {
  const [requestId] = useState(randomId);
  const [isUnconfirmed, setUnconfirmed] = useState(false);
  const send: typeof call = (name, ...input) =>
    sendUntilAnswered(
      () => call(name, ...input),
      () => setUnconfirmed(true),
    ).finally(() => setUnconfirmed(false));
  return { send, requestId, isUnconfirmed };
}
