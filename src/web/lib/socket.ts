// This file keeps the page's one socket connected. Pages speak through it with requests.ts and server-events.ts.
import { useEffect, useEffectEvent } from 'react';
import { io } from 'socket.io-client';
import type { Socket } from 'socket.io-client';
import { DELAYS, SECOND } from '../../protocol/constants';
import type { Ack } from '../../protocol/socket';
import { call, renewAccessToken } from './api';
import { dropDeadConnections } from './http';
import { currentUser } from './session';
import { readPageData } from './site';
import { saved, savedForTab } from './storage';
import { Store, useStore } from './store';

/** `blocked` means that the server answers over HTTP, but no websocket has ever got through. `crowded` is an account with too many. */
export type Connection = 'connecting' | 'connected' | 'reconnecting' | 'blocked' | 'crowded';
export const connection = new Store<Connection>('connecting');
export const useConnection = (): Connection => useStore(connection);

export const ANSWER_TIMEOUT = 8 * SECOND;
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
export const socket: Socket = io(socketUrl ?? apiUrl ?? location.origin, {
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

/** Returns the user whom the socket speaks for, or null while it cannot send. */
export const connectedUserId = (): string | null => (socket.connected ? userId : null);

/** Gives up on a connection that has stopped answering. Reconnecting makes every page read its state afresh. */
export function dropSilentSocket(): void {
  wentSilent = true;
  closeWebSocket();
}

/** Runs now if connected, and after every reconnection, since messages sent in between are lost. */
export function useWhenConnected(action: () => void | Promise<void>): void {
  const isConnected = useConnection() === 'connected';
  const onConnected = useEffectEvent(action);
  useEffect(() => {
    if (isConnected) void onConnected();
  }, [isConnected]);
}
