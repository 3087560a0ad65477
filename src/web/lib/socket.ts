import { useEffect, useEffectEvent } from 'react';
import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { DELAYS, SECOND } from '../../protocol/constants';
import type { Ack, EventInput, EventName, ServerEvents } from '../../protocol/socket';
import { call, renewAccessToken } from './api';
import { readPageData } from './site';
import { saved } from './storage';
import { Store, useStore } from './store';

/** `blocked` means that the server answers over HTTP, but no websocket gets through. */
export type Connection = 'connecting' | 'connected' | 'reconnecting' | 'blocked';
export const connection = new Store<Connection>('connecting');
export const useConnection = (): Connection => useStore(connection);

export type Answer<E extends EventName> = Ack<E> | { success: false; error: 'offline'; state?: undefined };

const PATIENCE = 8 * SECOND;

let tokenInUse: string | null = null;
let userId: string | null = null;
let retryTimer: number | undefined;
/** Failed attempts in a row that began after the server was seen to be up. */
let unexplainedFailures = 0;

const { socketUrl, apiUrl } = readPageData().settings;
const socket: Socket = io(socketUrl ?? apiUrl ?? location.origin, {
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: DELAYS.reconnect,
  reconnectionDelayMax: DELAYS.reconnect,
  timeout: PATIENCE,
  auth: (send) => send({ token: (tokenInUse = saved.get('accessToken')) }),
});

function connectIn(delay: number): void {
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(() => userId && socket.connect(), delay);
}

async function diagnose(): Promise<void> {
  const serverIsUp = navigator.onLine && (await call('GET /health').then(Boolean, () => false));
  if (socket.connected || !userId) return;
  unexplainedFailures = serverIsUp ? unexplainedFailures + 1 : 0;
  connection.set(unexplainedFailures >= 2 ? 'blocked' : 'reconnecting');
}

socket.on('connect', () => {
  unexplainedFailures = 0;
  socket.emit('authenticate', { userId });
  connection.set('connected');
});

socket.on('disconnect', (reason) => {
  // Whatever was not sent belongs to a moment that has passed.
  socket.sendBuffer = [];
  connection.set(userId ? 'reconnecting' : 'connecting');
  if (reason === 'io server disconnect') connectIn(DELAYS.reconnect);
});

socket.on('connect_error', ({ message }) => {
  // While the socket is active it retries by itself. After the server's refusal it does not.
  if (socket.active) return void (connection.get() === 'blocked' || diagnose());
  if (message !== 'unauthorized') return connectIn(DELAYS.reconnect);
  renewAccessToken(tokenInUse).then(
    () => connectIn(0),
    () => connectIn(DELAYS.reconnect),
  );
});

// The browser knows of a lost network long before a heartbeat is missed.
window.addEventListener('offline', () => socket.io.engine?.close());

/** Keeps a connection open as this user, until the function it returns is called. */
export function stayConnected(id: string): () => void {
  userId = id;
  socket.connect();
  return () => {
    userId = null;
    socket.disconnect();
    connection.set('connecting');
  };
}

/** Never queues: with no connection the answer is `offline` at once, so that nothing replays later. */
export async function request<E extends EventName>(event: E, payload: EventInput<E>): Promise<Answer<E>> {
  try {
    if (socket.connected)
      return (await socket.timeout(PATIENCE).emitWithAck(event, { ...payload, userId })) as Ack<E>;
  } catch {
    // No answer in time. Reconnecting makes every page read its state afresh.
    if (socket.connected) socket.io.engine.close();
  }
  return { success: false, error: 'offline' };
}

export function useServerEvent<E extends keyof ServerEvents>(event: E, listener: ServerEvents[E]): void {
  const onEvent = useEffectEvent(listener as (...args: unknown[]) => void);
  useEffect(() => {
    const handler = (...args: unknown[]): void => onEvent(...args);
    socket.on(event as string, handler);
    return () => void socket.off(event as string, handler);
  }, [event]);
}

/** Runs now if connected, and after every reconnection, since messages sent in between are lost. */
export function useWhenConnected(action: () => void | Promise<void>): void {
  const isConnected = useConnection() === 'connected';
  const onConnected = useEffectEvent(action);
  useEffect(() => {
    if (isConnected) void onConnected();
  }, [isConnected]);
}
