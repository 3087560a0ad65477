// The server and the web app agree on these types in order to render pages.
import type { GameType } from '../games/catalog';
import type { Language } from './constants';
import type { CallReply } from './http';

/** The operator's settings that pages show or use. All of it is public. */
export interface SiteSettings {
  /** Null leaves the name to the translations: Dorak, or دورك. */
  name: Record<Language, string | null>;
  publicUrl: string | null;
  apiUrl: string | null;
  socketUrl: string | null;
  contactEmail: string | null;
  messagingUrl: string | null;
  socialUrl: string | null;
  analyticsId: string | null;
  /** This is false when links are printed in the server's terminal instead of being mailed. */
  sendsMail: boolean;
  graceSeconds: number;
  allowsGuests: boolean;
  /** When this is false, a newcomer needs a group's link or a pupil's card. */
  allowsStrangers: boolean;
  /** These games are on offer, in the catalogue's order. There is always at least one. */
  games: GameType[];
  /** A newcomer starts with this game, which is one of those on offer. */
  firstGame: GameType;
  /** The host's colour has a readable shade for each theme. Null leaves the site's own. */
  brand: { light: string; dark: string } | null;
  /** This is the id of the host's logo, which changes with the picture. */
  logo: string | null;
  announcement: Record<Language, string> | null;
}

/** What a chat app shows for a link, in place of the page's own title and picture. */
export interface Preview {
  title: string;
  /** A path on this site. */
  image?: string;
}

export type Invite = CallReply<'GET /invites/:code'>;

export interface PageRequest {
  path: string;
  language: Language;
  settings: SiteSettings;
  /** Where the site is reached, for canonical links and share cards. */
  origin: string;
  preview?: Preview;
  /** At an open invite's address, this is the invite as a visitor sees it. */
  invite?: Invite;
}

export interface PageRenderer {
  /** Sources of the inline scripts, for the content security policy to allow by hash. */
  inlineScripts: string[];
  /** Paths that search engines may list. */
  publicPaths: string[];
  /**
   * Gives one path for all those that share a page, such as every invite link, or null if no page matches.
   */
  canonicalPath(path: string): string | null;
  render(request: PageRequest): Promise<string>;
  /** Draws a position as an SVG file of 1200 by 630, for a preview. */
  drawBoard(gameType: GameType, position: unknown): string;
}
