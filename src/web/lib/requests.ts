// These functions ask the server for something over the socket, and deal with answers that never come.
import type { RoomState } from '../../protocol/room';
import type { Ack, EventInput, EventName, Refused } from '../../protocol/socket';
import { SCHEDULES, retry } from './retry';
import { currentUser } from './session';
import { ANSWER_TIMEOUT, connectedUserId, dropSilentSocket, socket } from './socket';
import { Store } from './store';

/** `offline` was never sent. `unconfirmed` was, and may have been carried out. `lost` is known not to have been. */
type NoAnswer = Omit<Refused, 'error'> & { error: 'offline' | 'unconfirmed' | 'lost' };
export type Answer<E extends EventName> = Ack<E> | NoAnswer;

/** Whether the connection failed, rather than the server refusing. Pages ask again when it is back. */
export const isCutOff = (answer: Answer<EventName>): boolean =>
  !answer.success && (answer.error === 'offline' || answer.error === 'unconfirmed');

/** It never queues: with no connection the answer is `offline` at once, so that nothing replays later. */
export async function request<E extends EventName>(event: E, payload: EventInput<E>): Promise<Answer<E>> {
  const userId = connectedUserId();
  if (!userId) return { success: false, error: 'offline' };
  const { id } = socket;
  try {
    return (await socket.timeout(ANSWER_TIMEOUT).emitWithAck(event, { ...payload, userId })) as Ack<E>;
  } catch {
    if (socket.id === id) dropSilentSocket();
    return { success: false, error: 'unconfirmed' };
  }
}

/** How many requests have a fate that is not known yet. */
export const unconfirmedCount = new Store(0);

export const LOST = { success: false, error: 'lost' } as const;

/** Sends a request that is safe to repeat until the server answers it, or the user has gone. */
export async function requestUntilAnswered<E extends EventName>(
  event: E,
  payload: EventInput<E>,
): Promise<Answer<E>> {
  const askerId = currentUser.get()?.id;
  async function attempt(): Promise<Answer<E> | undefined> {
    const answer = await request(event, payload);
    const isUnanswered = isCutOff(answer) || (!answer.success && answer.error === 'unavailable');
    return isUnanswered ? undefined : answer;
  }
  unconfirmedCount.set(unconfirmedCount.get() + 1);
  const answer = await retry(SCHEDULES.socket, attempt, () => currentUser.get()?.id === askerId);
  unconfirmedCount.set(unconfirmedCount.get() - 1);
  return answer ?? { success: false, error: 'offline' };
}

export type Failure = Refused | NoAnswer;

/** Does something in a room, once. If the reply is lost, the room's state says whether it was done. */
export async function actInRoom<E extends EventName>(
  event: E,
  payload: EventInput<E> & { roomId: string },
  wasDone: (state: RoomState) => boolean,
): Promise<{ success: true } | Failure> {
  const answer: Answer<EventName> = await request(event, payload);
  if (answer.success || answer.error !== 'unconfirmed') return answer;
  const { state } = await requestUntilAnswered('get-room-state', { roomId: payload.roomId, peek: true });
  if (!state) return answer;
  return wasDone(state) ? { success: true } : LOST;
}
