import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { logoPath } from '../../../protocol/logo';
import type { Core } from '../../platform/core';
import { HttpError } from '../../platform/errors';
import { readFact } from '../../storage/facts';
import { LOGO_FACT, LOGO_PICTURES, drawLogoPicture, idOfLogo } from '../choices/logo';
import { readChoices } from '../choices/stored';
import { CACHE_FOR_GOOD } from './document';

/** Serves the pictures of the host's logo. An address names one logo, so its answer never changes. */
export function serveLogo(server: FastifyInstance, { db, settings }: Core): void {
  const pictures = new LRUCache<string, Buffer>({
    max: LOGO_PICTURES.size * 2,
    async fetchMethod(key) {
      const [id, name = ''] = key.split('/');
      const logo = Buffer.from((await readFact(db.read, LOGO_FACT)) ?? '', 'base64');
      return idOfLogo(logo) === id ? drawLogoPicture(logo, LOGO_PICTURES.get(name)!) : undefined;
    },
  });

  server.get<{ Params: { id: string; name: string } }>('/logo/:id/:name', async ({ params }, reply) => {
    // A page may come from a server that heard of a new logo a moment before this one.
    const id = params.id === settings.site.logo ? params.id : (await readChoices(db.read)).logo;
    if (!id || !LOGO_PICTURES.has(params.name)) throw new HttpError('NOT_FOUND');
    // A tab that was opened earlier still asks for the logo that it knew.
    if (id !== params.id) return reply.redirect(logoPath(id, params.name));
    const png = await pictures.fetch(`${id}/${params.name}`);
    if (!png) throw new HttpError('NOT_FOUND');
    return reply
      .type('image/png')
      .headers({ 'cache-control': CACHE_FOR_GOOD, 'cross-origin-resource-policy': 'cross-origin' })
      .send(png);
  });

  // The service worker knows no settings, so a push asks for its icon at a fixed address.
  server.get('/push-icon.png', (_, reply) => {
    const { logo } = settings.site;
    return reply.redirect(logo ? logoPath(logo, 'icon-192.png') : '/icon-192.png');
  });
}
