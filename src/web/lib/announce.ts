import { Store } from './store';

const KEPT = 6;
let count = 0;

/** What screen readers are told. Each message is a new node, so that none cuts off the one before. */
export const announcements = new Store<readonly { id: number; text: string }[]>([]);

export function announce(text: string): void {
  announcements.set([...announcements.get(), { id: count++, text }].slice(-KEPT));
}
