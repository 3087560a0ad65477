// The server's way into the web app: it turns a path into a whole HTML page.
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { resources } from '../locales';
import { directionOf } from '../protocol/constants';
import type { PageRenderer, PageRequest } from '../protocol/site';
import { App } from './app/App';
import { BOOT_SCRIPT, Head } from './app/Head';
import { metaOf } from './app/meta';
import { loadPage } from './app/pages';
import {
  NOT_FOUND,
  ROUTES,
  canonicalPathOf,
  findRoute,
  findServedRoute,
  isDrawnByServer,
} from './app/routes';
import { drawBoard } from './draw-board';
import { I18n } from './lib/i18n';
import { LocationContext } from './lib/router';
import type { PageData } from './lib/site';

async function render(request: PageRequest): Promise<string> {
  const { path, language, settings, origin, invite } = request;
  const route = findServedRoute(path, invite);
  const strings = Object.fromEntries(route.namespaces.map((name) => [name, resources[language][name]]));
  const i18n = new I18n(language, { [language]: strings });
  if (isDrawnByServer(route, invite)) await loadPage(i18n, route);

  const data: PageData = { path, language, settings, origin, invite, strings };
  const head = renderToStaticMarkup(
    <Head {...request} route={route} meta={metaOf(i18n.translator(language), route, language, settings)} />,
  );
  const pathname = invite ? `/join/${invite.roomId}` : path;
  const body = renderToString(
    <LocationContext value={{ pathname, search: '', hash: '', state: null, isReturn: true }}>
      <App site={data} i18n={i18n} />
    </LocationContext>,
  );
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const brand = settings.brand ? ` data-brand="${settings.brand.light} ${settings.brand.dark}"` : '';
  const fontsWait = invite ? ' data-fonts-wait' : '';
  return `<!doctype html><html lang="${language}" dir="${directionOf(language)}"${brand}${fontsWait}>${head}<body><div id="root">${body}</div><script id="page-data" type="application/json">${json}</script></body></html>`;
}

export const renderer: PageRenderer = {
  inlineScripts: [BOOT_SCRIPT],
  publicPaths: ROUTES.filter(({ access }) => access === 'public').map(({ path }) => path),
  canonicalPath(path) {
    const route = findRoute(path);
    return route === NOT_FOUND ? null : canonicalPathOf(route);
  },
  render,
  drawBoard,
};
