import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { resources } from '../../locales';
import { LANGUAGE_FOLDERS, LANGUAGES } from '../../protocol/constants';
import type { PageRenderer } from '../../protocol/site';
import type { Core } from '../core';
import { builtFile } from '../paths';
import { CACHE_FOR_GOOD, Document } from './document';
import type { ShareTitle } from './invite-preview';
import { servePages } from './pages';
import { robots, sitemap, webManifest } from './metadata';
import { languageOf } from './language';

/** Old paths that were never pages of their own. */
const REDIRECTS = { '/sign-in': '/login', '/game-menu': '/games/connect4' };
/** These two namespaces are also known under `components/`. */
const COMPONENT_NAMESPACES = ['layout', 'protected'];

function serveTranslations(server: FastifyInstance): void {
  const files = new Map<string, Document>();
  for (const language of LANGUAGES) {
    for (const [namespace, strings] of Object.entries(resources[language])) {
      const file = new Document('application/json', JSON.stringify(strings));
      const names = COMPONENT_NAMESPACES.includes(namespace)
        ? [namespace, `components/${namespace}`]
        : [namespace];
      for (const name of names) files.set(`${LANGUAGE_FOLDERS[language]}/${name}.json`, file);
    }
  }
  for (const prefix of ['', '/api']) {
    server.get<{ Params: { '*': string }; Querystring: { v?: string } }>(
      `${prefix}/i18n/languages/*`,
      (request, reply) => {
        const file = files.get(request.params['*']);
        // The site asks with its build's id, so each deploy has new URLs.
        return file
          ? file.send(request, reply, request.query.v ? { cache: CACHE_FOR_GOOD } : {})
          : reply.callNotFound();
      },
    );
  }
}

export async function serveSite(
  server: FastifyInstance,
  core: Core,
  renderer: PageRenderer,
  shareTitleOf: ShareTitle,
): Promise<void> {
  await server.register(fastifyStatic, {
    root: builtFile('web'),
    wildcard: false,
    index: false,
    globIgnore: ['**/*.br', '**/*.gz'],
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) =>
      void reply.header(
        'cache-control',
        path.startsWith(builtFile('web', 'assets')) ? CACHE_FOR_GOOD : 'no-cache',
      ),
  });
  serveTranslations(server);
  for (const [from, to] of Object.entries(REDIRECTS)) server.get(from, (_, reply) => reply.redirect(to));
  server.get('/robots.txt', (_, reply) =>
    reply.type('text/plain; charset=utf-8').send(robots(core.origin())),
  );
  server.get('/sitemap.xml', (_, reply) =>
    reply.type('application/xml; charset=utf-8').send(sitemap(core.origin(), renderer.publicPaths)),
  );
  server.get('/manifest.webmanifest', (request, reply) =>
    reply
      .type('application/manifest+json; charset=utf-8')
      .header('vary', 'Accept-Language, Cookie')
      .send(webManifest(core.settings.site, languageOf(request))),
  );
  servePages(server, core, renderer, shareTitleOf);
}
