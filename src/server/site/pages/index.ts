import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { resources } from '../../../locales';
import { LANGUAGE_FOLDERS, LANGUAGES } from '../../../protocol/constants';
import type { PageRenderer } from '../../../protocol/site';
import type { SharedFiles } from '../../platform/cluster/shared-files';
import type { Core } from '../../platform/core';
import { builtFile } from '../../platform/paths';
import { readAssets, readBuildId, serveOtherBuilds } from './builds';
import { CACHE_FOR_GOOD, Document } from './document';
import { serveLogo } from './logo';
import { servePages } from './pages';
import { servePictures } from './pictures';
import type { FindPreview } from './previews';
import { robots, sitemap, webManifest } from './metadata';
import { languageOf } from './language';

/** These paths have no page of their own, and lead to another. */
const REDIRECTS = { '/sign-in': '/login', '/game-menu': '/games/connect4' };
/** These two namespaces are also known under `components/`. */
const COMPONENT_NAMESPACES = ['layout', 'protected'];

const STRINGS = '/i18n/languages/';

/** Lists each translation file's text with its path under `STRINGS`. */
function listTranslations(): [path: string, text: string][] {
  return LANGUAGES.flatMap((language) =>
    Object.entries(resources[language]).flatMap(([namespace, strings]) => {
      const names = COMPONENT_NAMESPACES.includes(namespace)
        ? [namespace, `components/${namespace}`]
        : [namespace];
      return names.map((name): [string, string] => [
        `${LANGUAGE_FOLDERS[language]}/${name}.json`,
        JSON.stringify(strings),
      ]);
    }),
  );
}

const stringsUrl = (path: string, buildId: string): string => `${STRINGS}${path}?v=${buildId}`;

/**
 * A page asks for strings with its build's id, and only that build's strings may be cached for good under it.
 */
function serveTranslations(server: FastifyInstance, buildId: string, shared: SharedFiles | null): void {
  const files = new Map(
    listTranslations().map(([path, text]) => [path, new Document('application/json', text)]),
  );
  for (const prefix of ['', '/api']) {
    server.get<{ Params: { '*': string }; Querystring: { v?: string } }>(
      `${prefix}${STRINGS}*`,
      async (request, reply) => {
        const path = request.params['*'];
        const { v } = request.query;
        const other = v && v !== buildId ? await shared?.find(stringsUrl(path, v)) : null;
        if (other)
          return reply
            .type('application/json; charset=utf-8')
            .header('cache-control', CACHE_FOR_GOOD)
            .send(other);
        const file = files.get(path);
        if (!file) return reply.callNotFound();
        return file.send(request, reply, v === buildId ? { cache: CACHE_FOR_GOOD } : {});
      },
    );
  }
}

export async function serveSite(
  server: FastifyInstance,
  core: Core,
  renderer: PageRenderer,
  findPreview: FindPreview,
  shared: SharedFiles | null,
): Promise<void> {
  await server.register(fastifyStatic, {
    root: builtFile('web'),
    wildcard: false,
    index: false,
    globIgnore: ['**/*.br', '**/*.gz'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const isHashed = ['assets', 'game-files'].some((folder) => path.startsWith(builtFile('web', folder)));
      void reply.header('cache-control', isHashed ? CACHE_FOR_GOOD : 'no-cache');
    },
  });
  const buildId = readBuildId();
  serveTranslations(server, buildId, shared);
  if (shared) {
    serveOtherBuilds(server, shared);
    const strings = listTranslations().map(([path, text]) => [stringsUrl(path, buildId), text] as const);
    await shared.offer(new Map<string, Buffer | string>([...readAssets(), ...strings]));
  }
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
      .headers({ vary: 'Accept-Language, Cookie', 'cache-control': 'no-cache' })
      .send(webManifest(core.settings.site, languageOf(request))),
  );
  serveLogo(server, core);
  servePictures(server, core, renderer, findPreview);
  servePages(server, core, renderer, findPreview);
}
