import { createContext, use, useSyncExternalStore } from 'react';
import type { Language } from '../../protocol/constants';
import type { Invite, SiteSettings } from '../../protocol/site';
import { Store, useStore } from './store';

export interface Site {
  settings: SiteSettings;
  /** The origin that the server believes it has. */
  origin: string;
  invite?: Invite;
}

/** What a rendered page carries for the app that takes it over. */
export interface PageData extends Site {
  path: string;
  language: Language;
  strings: Record<string, unknown>;
}

let pageData: PageData | undefined;
export const readPageData = (): PageData =>
  (pageData ??= JSON.parse(document.getElementById('page-data')?.textContent ?? '') as PageData);

export const SiteContext = createContext<Site | null>(null);

function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('No SiteContext');
  return site;
}

/** This holds the settings once an admin has changed them in this tab. */
export const changedSettings = new Store<SiteSettings | null>(null);

export function useSettings(): SiteSettings {
  const { settings } = useSite();
  return useStore(changedSettings) ?? settings;
}

/** Gives the open invite that the page was loaded at, as a visitor saw it then. */
export const useServedInvite = (): Invite | undefined => useSite().invite;

const never = (): (() => void) => () => undefined;

/** The result is false in rendered HTML and in the first render that takes it over. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );

/** Where links meant for other people should point. */
export function useOrigin(): string {
  const { settings, origin } = useSite();
  return useHydrated() ? (settings.publicUrl ?? location.origin) : origin;
}
