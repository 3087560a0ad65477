import { createHash } from 'node:crypto';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { HttpError } from '../errors';
import type { Settings } from '../settings';
import { isOriginAllowed } from './peer';

/**
 * A closing tab sends this beacon. It skips the origin check, because browsers send it with `Origin: null` and the
 * token in its body proves who sent it.
 */
export const BEACON_PATH = '/api/connect4-leave';

/** These headers go on replies that Fastify sends before any hook, and so before Helmet, has run. */
export const BARE_REPLY_HEADERS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};

/** A worker has the policy that comes with its script, so the bots may compile WebAssembly while pages still may not. */
const BOT_WORKER = {
  path: '/assets/bot-worker-',
  policy: "default-src 'none';script-src 'wasm-unsafe-eval';connect-src 'self'",
};

const ANALYTICS_HOSTS = [
  'https://*.googletagmanager.com',
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
];

function contentPolicy({ site, publicUrl }: Settings, inlineScripts: string[]): Record<string, string[]> {
  const hashes = inlineScripts.map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const analytics = site.analyticsId ? ANALYTICS_HOSTS : [];
  const backEnds = [site.apiUrl, (site.socketUrl ?? site.apiUrl)?.replace(/^http/, 'ws')];
  return {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...hashes, ...(site.analyticsId ? ['https://www.googletagmanager.com'] : [])],
    'style-src': ["'self'"],
    'img-src': ["'self'", ...analytics],
    'connect-src': ["'self'", ...backEnds.filter((origin) => typeof origin === 'string'), ...analytics],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
    ...(publicUrl?.startsWith('https:') && { 'upgrade-insecure-requests': [] }),
  };
}

export async function secure(
  server: FastifyInstance,
  settings: Settings,
  inlineScripts: string[],
): Promise<void> {
  const isHttps = settings.publicUrl?.startsWith('https:') ?? false;
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy(settings, inlineScripts) },
    // Subdomains are left out, because they may be the operator's other sites.
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    // Over plain http browsers ignore these two, and complain of them in the console.
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
    xFrameOptions: { action: 'deny' },
  });

  server.addHook('onRequest', (request, reply, next) => {
    if (request.url.startsWith(BOT_WORKER.path))
      void reply.header('content-security-policy', BOT_WORKER.policy);
    const route = request.routeOptions.url ?? '';
    if (!route.startsWith('/api/') && !request.url.startsWith('/api/')) return next();
    void reply.header('cache-control', 'no-store');
    const isAllowed = route === BEACON_PATH || isOriginAllowed(request.raw, settings);
    next(isAllowed ? undefined : new HttpError('ORIGIN_REFUSED'));
  });

  await server.register(cors, {
    origin: [...settings.allowedOrigins, ...(settings.publicUrl ? [settings.publicUrl] : [])],
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['retry-after', 'www-authenticate'],
    strictPreflight: false,
    maxAge: 3600,
  });
}
