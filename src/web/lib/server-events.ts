import { useEffect, useEffectEvent } from 'react';
import type { ServerEvents } from '../../protocol/socket';
import { socket } from './socket';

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
