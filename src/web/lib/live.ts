// What the frame and the open page tell each other.
import { Store } from './store';

export const hasUnread = new Store(false);

/** The part of the open page that lists challenges, if it has one. */
export const challengePlace = new Store<HTMLElement | null>(null);

/** A match's address does not name its game, so its page names the route whose title and strings the frame should use. */
export const matchRoutePath = new Store<string | null>(null);
