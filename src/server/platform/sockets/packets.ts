// Events are encoded here in Socket.IO's format. This is done once for all recipients, and skips Socket.IO's search
// for binary data. The leading 2 is its code for an event.
import type { ServerEvents } from '../../../protocol/socket';

export type Message = { [E in keyof ServerEvents]: [E, ...Parameters<ServerEvents[E]>] }[keyof ServerEvents];

export const encode = (message: Message): string => `2${JSON.stringify(message)}`;

/**
 * Joins two JSON objects into one event's payload, so that the part which all recipients share is encoded only
 * once.
 */
export const encodeMerged = (event: keyof ServerEvents, shared: string, own: string): string =>
  `2["${event}",${shared.slice(0, -1)},${own.slice(1)}]`;
