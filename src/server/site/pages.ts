import { pathToFileURL } from 'node:url';
import type { FastifyInstance } from 'fastify';
import type { Language } from '../../protocol/constants';
import type { PageRenderer } from '../../protocol/site';
import type { Core } from '../core';
import { HttpError } from '../errors';
import { builtFile } from '../paths';
import { Document } from './document';
import { languageOf } from './language';

const UNKNOWN_PATH = '/404';

/** The web app is built apart from the server, which knows it only through this interface. */
export async function loadRenderer(): Promise<PageRenderer> {
  const file = pathToFileURL(builtFile('render', 'render.js')).href;
  return ((await import(/* @vite-ignore */ file)) as { renderer: PageRenderer }).renderer;
}

/** Answers whatever no other route took. Each page is rendered once per language, with the operator's settings. */
export function servePages(server: FastifyInstance, core: Core, renderer: PageRenderer): void {
  const rendered = new Map<string, Promise<Document>>();

  function pageAt(path: string, language: Language): Promise<Document> {
    const key = `${language} ${path}`;
    let page = rendered.get(key);
    if (!page) {
      const html = renderer.render({ path, language, settings: core.settings.site, origin: core.origin() });
      rendered.set(key, (page = html.then((text) => new Document('text/html', text))));
    }
    return page;
  }

  server.setNotFoundHandler(async (request, reply) => {
    const [requested = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|i18n)(\/|$)/.test(requested);
    if (!isPage) throw new HttpError('NOT_FOUND');
    const path = renderer.canonicalPath(requested);
    const language = languageOf(request);
    const page = await pageAt(path ?? UNKNOWN_PATH, language);
    void reply.code(path ? 200 : 404).header('content-language', language);
    return page.send(request, reply, { vary: ['Accept-Language', 'Cookie'] });
  });
}
