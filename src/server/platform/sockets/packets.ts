// Socket.IO's event format, made once for all who get it, and without its search for binary data.
import type { ServerEvents } from '../../../protocol/socket';

export type Message = { [E in keyof ServerEvents]: [E, ...Parameters<ServerEvents[E]>] }[keyof ServerEvents];

export const encode = (message: Message): string => `2${JSON.stringify(message)}`;

/** An event whose payload is two JSON objects in one, so that the part which is shared is encoded only once. */
export const encodeMerged = (event: keyof ServerEvents, shared: string, own: string): string =>
  `2["${event}",${shared.slice(0, -1)},${own.slice(1)}]`;
