// A change whose reply is lost may or may not have been made. Sending it again is how the page finds out.
import { useState } from 'react';
import { SECOND } from '../../protocol/constants';
import { ApiError, call, isApiError } from './api';
import { currentUser, randomId } from './session';

const PAUSES = [1, 2, 4, 8].map((seconds) => seconds * SECOND);

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function untilAnswered<T>(request: () => Promise<T>, onLost: () => void): Promise<T> {
  const sender = currentUser.get()?.id;
  const wasOffline = !navigator.onLine;
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      // Only a request that never left is known to have failed. Being told to wait settles nothing.
      const isPutOff = attempt > 0 && isApiError(error, 'RATE_LIMITED', 'UNAVAILABLE');
      if (wasOffline || !(isPutOff || isApiError(error, 'NETWORK'))) throw error;
    }
    const wait = PAUSES[attempt];
    if (wait === undefined) throw new ApiError('UNCONFIRMED');
    onLost();
    await pause(wait);
    // It must never go out in the name of someone who has logged in since.
    if ((currentUser.get()?.id ?? sender) !== sender) throw new ApiError('UNCONFIRMED');
  }
}

export interface Sender {
  /** As `call`, for calls that are safe to repeat. Throws UNCONFIRMED if no copy is ever answered. */
  send: typeof call;
  /** Makes a call that works only once safe to repeat. */
  requestId: string;
  /** A reply was lost, and the page is finding out what happened. */
  isUnconfirmed: boolean;
}

export function useSender(): Sender {
  const [requestId] = useState(randomId);
  const [isUnconfirmed, setUnconfirmed] = useState(false);
  const send: typeof call = (name, ...input) =>
    untilAnswered(
      () => call(name, ...input),
      () => setUnconfirmed(true),
    ).finally(() => setUnconfirmed(false));
  return { send, requestId, isUnconfirmed };
}
