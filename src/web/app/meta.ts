import type { Language } from '../../protocol/constants';
import type { SiteSettings } from '../../protocol/site';
import type { TFunction } from '../../protocol/strings';
import { offerContext, siteName } from '../../protocol/translations';
import type { Route } from './routes';

export interface Meta {
  title: string;
  description: string;
}

export function metaOf(t: TFunction, route: Route, language: Language, settings: SiteSettings): Meta {
  const site = siteName(settings, language);
  const values = {
    site,
    context: offerContext(settings),
    game: route.gameType && t(`common:gameNames.${route.gameType}`),
  };
  const brand = settings.name[language] ?? t('layout:brand');
  return {
    title: `${t(`layout:pages.${route.name}.title`, values)} · ${brand}`,
    description: t(`layout:pages.${route.name}.description`, values),
  };
}
