import type { ComponentType } from 'react';
import { DEFAULT_GAME } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { hasKit, loadKit } from '../boards';
import { loadStrings, missingStrings } from '../lib/i18n';
import type { I18n } from '../lib/i18n';
import type { Route } from './routes';

export type Page = ComponentType<{ gameType: GameType }>;

interface PageModule {
  default: Page;
  /** Starts what the page will wait for, so that it travels while the page is drawn. */
  prefetch?: () => void;
}

const modules = import.meta.glob<PageModule>('../features/**/*Page.tsx');
const loaded = new Map<string, Page>();

export const sourceOf = (page: Route['page']): string => `src/web/features/${page}.tsx`;

export const propsOf = (route: Route): { gameType: GameType } => ({
  gameType: route.gameType ?? DEFAULT_GAME,
});

export function readyPage(i18n: I18n, route: Route): Page | undefined {
  const hasStrings = missingStrings(i18n, i18n.language.get(), route.namespaces).length === 0;
  return hasStrings && (!route.gameType || hasKit(route.gameType)) ? loaded.get(route.page) : undefined;
}

async function loadModule(page: Route['page']): Promise<void> {
  const module = await modules[`../features/${page}.tsx`]!();
  loaded.set(page, module.default);
  if (!import.meta.env.SSR) module.prefetch?.();
}

export async function loadPage(i18n: I18n, route: Route): Promise<void> {
  await Promise.all([
    loadModule(route.page),
    route.gameType && loadKit(route.gameType),
    loadStrings(i18n, i18n.language.get(), route.namespaces),
  ]);
}

/** Has the page ready that this one leads to. A failure is met again, and shown, by that page's own route. */
export function loadNextPage({ leadsTo }: Route): void {
  if (leadsTo) loadModule(leadsTo).catch(() => undefined);
}
