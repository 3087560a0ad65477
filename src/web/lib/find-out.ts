// A lost reply is not a failure. These wait for the connection, and ask the server what became of the request.
import { DELAYS } from '../../protocol/constants';
import type { RoomState } from '../../protocol/room';
import type { EventInput, EventName } from '../../protocol/socket';
import { currentUser } from './session';
import { isCutOff, request } from './socket';
import type { Answer } from './socket';
import { Store } from './store';

/** How many requests have a fate that is not known yet. */
export const unconfirmedCount = new Store(0);

export const LOST = { success: false, error: 'lost' } as const;

/** Sends what is harmless to repeat until the server answers it, or the user has gone. */
export async function findOut<E extends EventName>(event: E, payload: EventInput<E>): Promise<Answer<E>> {
  const asker = currentUser.get()?.id;
  unconfirmedCount.set(unconfirmedCount.get() + 1);
  let answer = await request(event, payload);
  while (isCutOff(answer) || (!answer.success && answer.error === 'unavailable')) {
    await new Promise((resolve) => setTimeout(resolve, DELAYS.reconnect / 4));
    if (currentUser.get()?.id !== asker) break;
    answer = await request(event, payload);
  }
  unconfirmedCount.set(unconfirmedCount.get() - 1);
  return answer;
}

/** Does something in a room. If the reply is lost, the room's state says whether it was done. */
export async function actInRoom<E extends EventName>(
  event: E,
  payload: EventInput<E> & { roomId: string },
  wasDone: (state: RoomState) => boolean,
): Promise<{ success: true } | Extract<Answer<EventName>, { success: false }>> {
  const answer: Answer<EventName> = await request(event, payload);
  if (answer.success || answer.error !== 'unconfirmed') return answer;
  const { state } = await findOut('get-room-state', { roomId: payload.roomId, peek: true });
  if (!state) return answer;
  return wasDone(state) ? { success: true } : LOST;
}
