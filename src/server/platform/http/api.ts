import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import * as z from 'zod/mini';
import { mayUse } from '../../../protocol/access';
import { calls } from '../../../protocol/http';
import type { CallName, CallParsed, CallReply } from '../../../protocol/http';
import { errorReply } from '../../../protocol/http/call';
import type { Call } from '../../../protocol/http/call';
import { HttpError } from '../errors';
import type { TokenChecker, Identity } from '../identity';
import type { Settings } from '../settings';
import { AdmissionQueue } from '../admission-queue';
import { clientAddress } from './peer';

const CALLS_PER_TURN = 4;

type Context<N extends CallName> = CallParsed<N> & {
  identity: (typeof calls)[N] extends { access: 'open' } ? Identity | null : Identity;
  address: string;
  request: FastifyRequest;
  reply: FastifyReply;
  /** Returns a signal that aborts if the caller disconnects without waiting for the answer. */
  whenGone: () => AbortSignal;
};

/** Registers the handler of the call with this name. The call's path, schemas and access come from the protocol. */
export type Api = <N extends CallName>(
  name: N,
  handler: (context: Context<N>) => Promise<CallReply<N> | Readable>,
) => void;

/** Some fields have rules that are too large to send to browsers. This maps each one's schema to the server's own. */
type StricterFields = ReadonlyMap<unknown, z.ZodMiniType>;

function withServerRules(body: Call['body'], stricter: StricterFields): Call['body'] {
  if (!(body instanceof z.ZodMiniObject)) return body;
  const fields = Object.entries(body.shape).map(([field, schema]) => [
    field,
    stricter.get(schema) ?? (schema as unknown),
  ]);
  return z.object(Object.fromEntries(fields));
}

function whenClosed({ raw }: FastifyReply): AbortSignal {
  if (raw.destroyed) return AbortSignal.abort();
  const gone = new AbortController();
  raw.once('close', () => gone.abort());
  return gone.signal;
}

export const tokenOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];

export function createApi(
  server: FastifyInstance,
  logins: TokenChecker,
  { settings, log }: { settings: Settings; log: Logger },
  stricter: StricterFields,
): Api {
  const admission = new AdmissionQueue(CALLS_PER_TURN);
  const identities = new WeakMap<FastifyRequest, Identity>();

  return (name, handler) => {
    const {
      summary,
      access,
      whileSuspended,
      notForPupils,
      ignoresBody,
      bodyBytes,
      query,
      params,
      status = 200,
      otherStatus = status,
      reply: replySchema,
    }: Call = calls[name];
    const body = withServerRules((calls[name] as Call).body, stricter);
    const [method = '', path = ''] = name.split(' ');
    server.route({
      method,
      url: `/api${path}`,
      bodyLimit: bodyBytes,
      // A call with a query gets no HEAD route, so that a mail scanner cannot use up a link by probing it.
      exposeHeadRoute: query === undefined,
      schema: {
        summary,
        tags: [path.split('/')[1] ?? ''],
        security: access === 'open' ? [] : [{ accessToken: [] }],
        ...(body && { body }),
        ...(query && { querystring: query }),
        ...(params && { params }),
        response: { [status]: replySchema, [otherStatus]: replySchema, '4xx': errorReply },
      },
      async onRequest(request, reply) {
        await admission.waitForTurn();
        // Fastify refuses a body whose type it cannot parse, but it takes any plain text.
        if (ignoresBody) request.headers['content-type'] = 'text/plain';
        const token = tokenOf(request);
        let identity = token ? await logins.identify(token) : null;
        if (token && whileSuspended) identity ??= await logins.identifySuspended(token);
        if (!identity && access !== 'open') throw new HttpError('UNAUTHORIZED');
        // An open call still answers, as it would a visitor. This tells the caller that a fresh token may change the answer.
        if (token && !identity) void reply.header('www-authenticate', 'Bearer error="invalid_token"');
        if (identity && (!mayUse(identity.role, access) || (notForPupils && identity.isPupil))) {
          log.info({ userId: identity.userId, route: name }, 'A call was forbidden');
          throw new HttpError('FORBIDDEN');
        }
        if (identity) identities.set(request, identity);
      },
      preValidation(request, _, next) {
        request.body ??= {};
        next();
      },
      async handler(request, reply) {
        void reply.code(status);
        const context = {
          body: request.body,
          query: request.query,
          params: request.params,
          identity: identities.get(request) ?? null,
          address: clientAddress(request.raw, settings),
          request,
          reply,
          whenGone: () => whenClosed(reply),
        };
        return reply.send(await handler(context as unknown as Parameters<typeof handler>[0]));
      },
    });
  };
}
