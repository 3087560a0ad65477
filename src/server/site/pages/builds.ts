// Some files belong to one build only. They must still be found while servers of two builds run side by side.
import { readFileSync, readdirSync } from 'node:fs';
import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { SharedFiles } from '../../platform/cluster/shared-files';
import { builtFile } from '../../platform/paths';
import { CACHE_FOR_GOOD, accepts } from './document';

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

export const readBuildId = (): string => readFileSync(builtFile('build-id'), 'utf8');

export const readAssets = (): [url: string, body: Buffer][] =>
  readdirSync(builtFile('web', 'assets'))
    .filter((name) => !name.endsWith('.gz'))
    .map((name) => [`/assets/${name}`, readFileSync(builtFile('web', 'assets', name))]);

/** This build's own assets each have a route, so only requests for another build's arrive here. */
export function serveOtherBuilds(server: FastifyInstance, shared: SharedFiles): void {
  server.get<{ Params: { name: string } }>('/assets/:name', async (request, reply) => {
    const url = `/assets/${request.params.name}`;
    const type = TYPES[extname(url)];
    if (!type) return reply.callNotFound();
    const compressed = accepts(request, 'br') ? await shared.find(`${url}.br`) : null;
    const body = compressed ?? (await shared.find(url));
    if (!body) return reply.callNotFound();
    if (compressed) void reply.header('content-encoding', 'br');
    return reply.type(type).headers({ 'cache-control': CACHE_FOR_GOOD, vary: 'Accept-Encoding' }).send(body);
  });
}
