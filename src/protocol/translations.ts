import { GAME_TYPES } from '../games/catalog';
import { isBadgeType } from './badges';
import type { Language } from './constants';
import type { Notification } from './http';
import type { SiteSettings } from './site';
import type { TFunction } from './strings';
import { isolate } from './text';

const DEFAULT_NAME: Record<Language, string> = { en: 'Dorak', ar: 'دورك' };

export const siteName = (settings: Pick<SiteSettings, 'name'>, language: Language): string =>
  settings.name[language] ?? DEFAULT_NAME[language];

/** A string that lists games has a second form, under this context, for a site that offers only some of them. */
export const offerContext = ({ games }: Pick<SiteSettings, 'games'>): string | undefined =>
  games.length < GAME_TYPES.length ? 'someGames' : undefined;

/** Notifications are stored as a type and parameters, and worded for whoever reads them. */
export function notificationText(
  t: TFunction,
  { type, params }: Pick<Notification, 'type' | 'params'>,
): string {
  if (type === 'badge') {
    const badge = t(`personality:badges.${isBadgeType(params.badge) ? params.badge : 'unknown'}.name`);
    return t('personality:notification.badge', { badge });
  }
  const key = `personality:notification.${type}`;
  return t([`${key}_${params.result}_${params.reason}`, `${key}_${params.result}`, key], {
    name: params.name ? isolate(params.name) : t('common:deletedPlayer'),
    text: isolate(params.text ?? ''),
    points: params.points,
    game: params.gameType && t(`common:gameNames.${params.gameType}`, { context: params.language }),
  });
}
