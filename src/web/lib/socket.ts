import { useEffect, useEffectEvent } from 'react';
import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { DELAYS, SECOND } from '../../protocol/constants';
import type { RoomState } from '../../protocol/room';
import type { Ack, EventInput, EventName, Refused, ServerEvents } from '../../protocol/socket';
import { call, renewAccessToken } from './api';
import { dropDeadConnections } from './http';
import { SCHEDULES, retry } from './retry';
import { currentUser } from './session';
import { readPageData } from './site';
import { saved, savedForTab } from './storage';
import { Store, useStore } from './store';

/** `blocked` means that the server answers over HTTP, but no websocket has ever got through. `crowded` is an account with too many. */
export type Connection = 'connecting' | 'connected' | 'reconnecting' | 'blocked' | 'crowded';
export const connection = new Store<Connection>('connecting');
export const useConnection = (): Connection => useStore(connection);

/** `offline` was never sent. `unconfirmed` was, and may have been carried out. `lost` is known not to have been. */
type NoAnswer = Omit<Refused, 'error'> & { error: 'offline' | 'unconfirmed' | 'lost' };
export type Answer<E extends EventName> = Ack<E> | NoAnswer;

/** Whether the connection failed, rather than the server refusing. Pages ask again when it is back. */
export const isCutOff = (answer: Answer<EventName>): boolean =>
  !answer.success && (answer.error === 'offline' || answer.error === 'unconfirmed');

const ANSWER_TIMEOUT = 8 * SECOND;
/** With the delay before the next try, this is short enough to be back within ten seconds of the network. */
const OPENING_TIMEOUT = 7 * SECOND;
const CROWDED_RETRY = 5 * SECOND;

let tokenInUse: string | null = null;
let userId: string | null = null;
let retryTimer: number | undefined;
/** Failed attempts in a row that began after the server was seen to be up. */
let unexplainedFailures = 0;
let wentSilent = false;
let hasGotThrough = savedForTab.get('inGame') !== null;

const { socketUrl, apiUrl } = readPageData().settings;
const socket: Socket = io(socketUrl ?? apiUrl ?? location.origin, {
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: DELAYS.reconnect,
  reconnectionDelayMax: DELAYS.reconnect,
  randomizationFactor: 0.2,
  timeout: OPENING_TIMEOUT,
  auth: (send) =>
    send({
      token: (tokenInUse = saved.get('accessToken')),
      refreshToken: saved.get('refreshToken'),
      changesOnly: true,
    }),
});

/** Engine.IO's own `close` leaves a websocket that is still opening, and browsers queue new ones behind it. */
function closeWebSocket(): void {
  socket.io.engine?.transport.close();
}

function disconnect(): void {
  socket.disconnect();
  closeWebSocket();
}

function connectIn(delay: number): void {
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(() => {
    if (userId) socket.connect();
  }, delay);
}

async function diagnose(): Promise<void> {
  const serverIsUp =
    !hasGotThrough && navigator.onLine && (await call('GET /health').then(Boolean, () => false));
  if (socket.connected || !userId) return;
  unexplainedFailures = serverIsUp ? unexplainedFailures + 1 : 0;
  connection.set(unexplainedFailures >= 2 ? 'blocked' : 'reconnecting');
}

socket.io.on('open', () => (hasGotThrough = true));
socket.io.on('error', closeWebSocket);

function authenticate(): void {
  // A connection that was dialled ahead has had no token yet. If that token is refused, a new handshake says why.
  if (tokenInUse) socket.emit('authenticate', { userId });
  else
    socket.emit(
      'authenticate',
      { userId, token: saved.get('accessToken') },
      ({ success }: Ack<'authenticate'>) => {
        if (!success) closeWebSocket();
      },
    );
  // Whatever silenced the socket has silenced the page's other connections, which pages are about to use again.
  if (wentSilent) void dropDeadConnections(location.origin);
  wentSilent = false;
  connection.set('connected');
}

socket.on('connect', () => {
  if (userId) authenticate();
});

socket.on('disconnect', (reason) => {
  // Whatever was not sent belongs to a moment that has passed.
  socket.sendBuffer = [];
  if (reason === 'ping timeout') wentSilent = true;
  connection.set(userId ? 'reconnecting' : 'connecting');
  if (reason === 'io server disconnect') connectIn(DELAYS.reconnect);
});

socket.on('connect_error', ({ message }) => {
  // While the socket is active it retries by itself. After the server's refusal it does not.
  if (socket.active) {
    if (connection.get() !== 'blocked') void diagnose();
    return;
  }
  if (message === 'rate_limited') connection.set('crowded');
  if (message !== 'unauthorized')
    return connectIn(message === 'rate_limited' ? CROWDED_RETRY : DELAYS.reconnect);
  renewAccessToken(tokenInUse).then(
    () => connectIn(0),
    () => connectIn(DELAYS.reconnect),
  );
});

// The browser knows of a lost network long before a heartbeat is missed.
window.addEventListener('offline', closeWebSocket);
window.addEventListener('online', () => {
  if (socket.connected || !userId) return;
  disconnect();
  socket.connect();
});

function dial(): void {
  // A second handshake on one websocket would make the server close it.
  if (!socket.active) socket.connect();
}

function connectAs(id: string): void {
  const wasAnonymous = socket.connected && !userId;
  userId = id;
  if (wasAnonymous) authenticate();
  else dial();
}

/** Keeps a connection open as this user, until the function it returns is called. */
export function stayConnected(id: string): () => void {
  connectAs(id);
  return () => {
    userId = null;
    disconnect();
    connection.set('connecting');
  };
}

let stopDialling: (() => void) | undefined;

/** Connects for a visitor who is about to become a guest, which spares three round trips once they have. */
export function dialAhead(): void {
  stopDialling?.();
  if (currentUser.get()) return;
  dial();
  const unsubscribe = currentUser.subscribe(() => {
    stopDialling?.();
    connectAs(currentUser.get()!.id);
  });
  const timer = setTimeout(() => {
    stopDialling?.();
    disconnect();
  }, ANSWER_TIMEOUT);
  stopDialling = () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

/** Lets a tap wait for the page's first connection, which may be a moment behind it. */
export function firstConnection(): Promise<void> {
  return new Promise((resolve) => {
    if (connection.get() !== 'connecting') return resolve();
    const finish = (): void => {
      unsubscribe();
      resolve();
    };
    const unsubscribe = connection.subscribe(() => {
      if (connection.get() !== 'connecting') finish();
    });
    setTimeout(finish, ANSWER_TIMEOUT);
  });
}

/** It never queues: with no connection the answer is `offline` at once, so that nothing replays later. */
export async function request<E extends EventName>(event: E, payload: EventInput<E>): Promise<Answer<E>> {
  if (!socket.connected || !userId) return { success: false, error: 'offline' };
  const { id } = socket;
  try {
    return (await socket.timeout(ANSWER_TIMEOUT).emitWithAck(event, { ...payload, userId })) as Ack<E>;
  } catch {
    // No answer came in time. Reconnecting makes every page read its state afresh.
    if (socket.id === id) {
      wentSilent = true;
      closeWebSocket();
    }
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

/** Listens until the function that it returns is called. */
export function onServerEvent<E extends keyof ServerEvents>(event: E, listener: ServerEvents[E]): () => void {
  const handler = listener as (...args: unknown[]) => void;
  socket.on(event as string, handler);
  return () => {
    socket.off(event as string, handler);
  };
}

/** Gives the listeners an event as if the server had sent it. */
export function passOn<E extends keyof ServerEvents>(event: E, ...args: Parameters<ServerEvents[E]>): void {
  for (const listener of [...socket.listeners(event as string)]) listener(...args);
}

export function useServerEvent<E extends keyof ServerEvents>(event: E, listener: ServerEvents[E]): void {
  const onEvent = useEffectEvent(listener as (...args: unknown[]) => void);
  useEffect(() => onServerEvent(event, (...args: unknown[]) => onEvent(...args)), [event]);
}

/** Runs now if connected, and after every reconnection, since messages sent in between are lost. */
export function useWhenConnected(action: () => void | Promise<void>): void {
  const isConnected = useConnection() === 'connected';
  const onConnected = useEffectEvent(action);
  useEffect(() => {
    if (isConnected) void onConnected();
  }, [isConnected]);
}
