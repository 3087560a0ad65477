// The service worker keeps every page's code and strings, except those of the pages named here. So a new page opens
// offline without being listed anywhere.
import assets from 'virtual:assets';
import { LANGUAGES } from '../../protocol/constants';
import { stringsUrl } from '../lib/strings-url';
import { ROUTES } from './routes';
import type { Route } from './routes';

/** The pages in these folders can show nothing without the server, or are too seldom read to be worth their size. */
const NOT_KEPT =
  /^(admin|auth|classes|friends|invite|leaderboard|legal|notifications|profile|replay|rewards|tournaments|watch)\//;

const routes = ROUTES.flatMap((route) => [route, route.forPlayers ?? []].flat());
const keptRoutes = routes.filter(({ page }) => !NOT_KEPT.test(page));

const filesOf = (some: Route[]): Set<string> =>
  new Set(some.flatMap(({ page }) => assets[`src/web/features/${page}.tsx`] ?? []));
const [ofAnyPage, ofKeptPages] = [filesOf(routes), filesOf(keptRoutes)];

export const OFFLINE_FILES: ReadonlySet<string> = new Set([
  '/icon.svg',
  ...Object.values(assets).flatMap((urls = []) =>
    urls.filter((url) => ofKeptPages.has(url) || !ofAnyPage.has(url)),
  ),
  ...keptRoutes.flatMap(({ namespaces }) =>
    LANGUAGES.flatMap((language) => namespaces.map((namespace) => stringsUrl(language, namespace))),
  ),
]);
