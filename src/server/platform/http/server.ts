import type { Socket } from 'node:net';
import swagger from '@fastify/swagger';
import Fastify from 'fastify';
import type { FastifyBaseLogger, FastifyError, FastifyInstance, FastifyReply } from 'fastify';
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { version } from '../../../../package.json';
import { LIMITS } from '../../../protocol/constants';
import { HttpError } from '../errors';
import type { Settings } from '../settings';
import { sendError } from './error-reply';
import { clientAddress } from './peer';
import { BARE_REPLY_HEADERS, BEACON_PATH, secure } from './security';
import { refuseUnstorableText } from './storable-text';

/** Browsers open connections ahead of need. Node does not count those as idle, and would wait for them at shutdown. */
function closeUnusedConnections(server: FastifyInstance): void {
  const open = new Set<Socket>();
  server.server.on('connection', (socket) => {
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
  server.addHook('preClose', (done) => {
    for (const socket of open) if (socket.bytesRead === 0) socket.destroy();
    done();
  });
}

/** Creates an HTTP server with the rules that every route shares. The features add their routes afterwards. */
export async function createServer(
  settings: Settings,
  log: FastifyBaseLogger,
  inlineScripts: string[],
): Promise<FastifyInstance> {
  const server = Fastify({
    // Fastify's own info lines hold whole URLs, and those can hold tokens.
    loggerInstance: log.child({}, { level: settings.logLevel === 'silent' ? 'silent' : 'error' }),
    bodyLimit: LIMITS.httpBodyBytes,
    requestTimeout: 30_000,
    // This must exceed Caddy's 2 minutes, or Caddy could send a call down a connection just as we close it.
    keepAliveTimeout: 130_000,
    frameworkErrors(error, request, reply) {
      // No hook has run, so the usual headers are missing.
      void (reply as FastifyReply).headers(BARE_REPLY_HEADERS);
      // A chat app may leave a stray % on a link, which makes the URL invalid. Such a link is redirected to its
      // page.
      const page = /^\/(?!api\/)\w[\w/-]*(?=%)/.exec(request.url)?.[0];
      if (page && request.method === 'GET') void (reply as FastifyReply).redirect(page);
      else sendError(error, request, reply);
    },
  });
  closeUnusedConnections(server);
  server.setValidatorCompiler(validatorCompiler);
  server.setSerializerCompiler(serializerCompiler);
  server.setErrorHandler((error: FastifyError, request, reply) => {
    if (request.routeOptions.url === BEACON_PATH) void reply.code(204).send();
    else {
      const code = sendError(error, request, reply);
      const address = clientAddress(request.raw, settings);
      log.debug({ code, route: request.routeOptions.url, address }, 'A call was refused');
    }
  });

  // Clients send the JSON content type on every call, even one with no body.
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (_, body, done) => {
    try {
      done(null, body === '' ? undefined : JSON.parse(body as string));
    } catch {
      done(new HttpError('BAD_REQUEST'));
    }
  });

  refuseUnstorableText(server);
  await secure(server, settings, inlineScripts);
  await server.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Dorak', version },
      components: { securitySchemes: { accessToken: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) =>
      route.schema?.summary ? jsonSchemaTransform(route) : { url: route.url, schema: { hide: true } },
  });
  server.get('/api/openapi.json', () => server.swagger());
  return server;
}
