import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { LANGUAGES, SETTINGS_HEADER } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import type { PageRenderer, PageRequest, SiteSettings } from '../../../protocol/site';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { builtFile } from '../../platform/paths';
import { translator } from '../../platform/translate';
import { COMPRESSORS, Document } from './document';
import { languageOf } from './language';
import { pictureOf } from './pictures';
import type { FindPreview } from './previews';

const UNKNOWN_PATH = '/404';

/** The web app is built apart from the server, which knows it only through this interface. */
export async function loadRenderer(): Promise<PageRenderer> {
  const file = pathToFileURL(builtFile('render', 'render.js')).href;
  return ((await import(/* @vite-ignore */ file)) as { renderer: PageRenderer }).renderer;
}

/** A process's first pages take ten times as long as later ones, so it makes some before a move could wait for them. */
export async function warmUp(renderer: PageRenderer, settings: SiteSettings): Promise<void> {
  for (const language of LANGUAGES) {
    const html = await renderer.render({ path: '/', language, settings, origin: '' });
    for (const [, compress] of COMPRESSORS) compress(html);
  }
}

/** Only these parts of a query say what a page shows. The rest may be a token, or an app's tracking. */
const SHARED_QUERY = ['start', 'moves'];

/** Many links share one rendered page, but a chat app takes `og:url` for the link itself. */
function withOwnAddress(page: Document, origin: string, url: string, language: Language): Document {
  const address = new URL(origin + url);
  const kept = [...address.searchParams].filter(([name]) => SHARED_QUERY.includes(name));
  address.search = new URLSearchParams([...kept, ['lng', language]]).toString();
  const tag = `<meta property="og:url" content="${address.href.replaceAll('&', '&amp;')}"/>`;
  if (page.text.includes(tag)) return page;
  return new Document(
    'text/html',
    page.text.replace(/<meta property="og:url"[^>]*>/, () => tag),
  );
}

/** Rendered pages are kept for as long as the settings that they show. */
const keptFor = (settings: SiteSettings) => ({
  settings,
  hash: createHash('sha256').update(JSON.stringify(settings)).digest('base64url').slice(0, 16),
  pages: new Map<string, Promise<Document>>(),
});

/** Answers whatever no other route took. Each page is rendered once per language, with the operator's settings. */
export function servePages(
  server: FastifyInstance,
  core: Core,
  renderer: PageRenderer,
  findPreview: FindPreview,
): void {
  let kept = keptFor(core.settings.site);

  async function render(
    path: string,
    language: Language,
    link?: Pick<PageRequest, 'preview' | 'invite'>,
  ): Promise<Document> {
    const html = await renderer.render({
      path,
      language,
      ...link,
      settings: core.settings.site,
      origin: core.origin(),
    });
    // Compressing a page takes as long again, so moves get a turn in between.
    await nextTurn();
    return new Document('text/html', html);
  }

  function pageAt(path: string, language: Language): Promise<Document> {
    const key = `${language} ${path}`;
    const page = kept.pages.get(key) ?? render(path, language);
    kept.pages.set(key, page);
    return page;
  }

  server.setNotFoundHandler(async (request, reply) => {
    const [requested = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|i18n)(\/|$)/.test(requested);
    if (!isPage) throw new HttpError('NOT_FOUND');
    const path = renderer.canonicalPath(requested);
    const language = languageOf(request);
    const link = await findPreview(request, requested);
    const preview = link && {
      title: link.title(translator(language)),
      image: link.board && pictureOf(link.board.path),
    };
    if (kept.settings !== core.settings.site) kept = keptFor(core.settings.site);
    void reply.header(SETTINGS_HEADER, kept.hash);
    const page = await (path && preview
      ? render(path, language, { preview, invite: requested.startsWith('/join/') ? link.invite : undefined })
      : pageAt(path ?? UNKNOWN_PATH, language));
    void reply.code(path ? 200 : 404).header('content-language', language);
    const sent = path ? withOwnAddress(page, core.origin(), request.url, language) : page;
    return sent.send(request, reply, { vary: ['Accept-Language', 'Cookie'] });
  });
}
