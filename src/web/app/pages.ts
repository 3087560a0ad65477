import type { i18n } from 'i18next';
import type { ComponentType } from 'react';
import { DEFAULT_GAME } from '../../games';
import type { GameType } from '../../games';
import type { Language } from '../../protocol/constants';
import { loadStrings, missingStrings } from '../lib/i18n';
import type { Route } from './routes';

export type Page = ComponentType<{ gameType: GameType }>;

const modules = import.meta.glob<{ default: Page }>('../features/**/*Page.tsx');
const loaded = new Map<string, Page>();

export const sourceOf = (route: Route): string => `src/web/features/${route.page}.tsx`;

export const propsOf = (route: Route): { gameType: GameType } => ({
  gameType: route.gameType ?? DEFAULT_GAME,
});

export function readyPage(instance: i18n, route: Route): Page | undefined {
  const isWorded = missingStrings(instance, instance.language as Language, route.namespaces).length === 0;
  return isWorded ? loaded.get(route.page) : undefined;
}

export async function loadPage(instance: i18n, route: Route): Promise<void> {
  const [module] = await Promise.all([
    modules[`../features/${route.page}.tsx`]!(),
    loadStrings(instance, instance.language as Language, route.namespaces),
  ]);
  loaded.set(route.page, module.default);
}
