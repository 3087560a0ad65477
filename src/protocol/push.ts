// The server and the service worker agree on what a push holds.
import type { Language } from './constants';

/** A player can turn each of these kinds of push off. */
export const PUSH_KINDS = ['turn', 'reminder', 'challenge', 'started', 'tournament', 'result'] as const;
export type PushKind = (typeof PUSH_KINDS)[number];

export interface PushPayload {
  title: string;
  body: string;
  /** A tap opens this path on the site. */
  url: string;
  /** This is the id of the match or the tournament. A notification replaces the last one with the same tag. */
  tag: string;
  lang: Language;
  /** This many games over days wait for the player's move. */
  waiting: number;
}
