import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { newPassword } from '../../../protocol/fields';
import { calls } from '../../../protocol/http';
import type { CallName, CallParsed, CallReply } from '../../../protocol/http';
import { errorReply } from '../../../protocol/http/call';
import type { Call } from '../../../protocol/http/call';
import { uncommonPassword } from '../../auth/common-passwords';
import type { Identity, Logins } from '../../auth/logins';
import { HttpError } from '../errors';
import type { Settings } from '../settings';
import { clientAddress } from './peer';

type Context<N extends CallName> = CallParsed<N> & {
  identity: (typeof calls)[N] extends { open: true } ? Identity | null : Identity;
  address: string;
  request: FastifyRequest;
  reply: FastifyReply;
};

/** Gives the call with this name its handler. Its path, schemas and need for a token come from the protocol. */
export type Api = <N extends CallName>(
  name: N,
  handler: (context: Context<N>) => Promise<CallReply<N>>,
) => void;

/** The list of common passwords is too large for browsers, so its rule joins each new-password field here. */
function withServerRules(body: Call['body']): Call['body'] {
  if (!(body instanceof z.ZodMiniObject)) return body;
  const fields = Object.entries(body.shape).map(([field, schema]) => [
    field,
    schema === newPassword ? uncommonPassword : schema,
  ]);
  return z.object(Object.fromEntries(fields));
}

export function createApi(server: FastifyInstance, logins: Logins, settings: Settings): Api {
  const identities = new WeakMap<FastifyRequest, Identity>();

  return (name, handler) => {
    const {
      summary,
      open,
      query,
      params,
      status = 200,
      otherStatus = status,
      reply: replySchema,
    }: Call = calls[name];
    const body = withServerRules((calls[name] as Call).body);
    const [method = '', path = ''] = name.split(' ');
    server.route({
      method,
      url: `/api${path}`,
      // A mail scanner's HEAD must not use a link up.
      exposeHeadRoute: query === undefined,
      schema: {
        summary,
        tags: [path.split('/')[1] ?? ''],
        security: open ? [] : [{ accessToken: [] }],
        ...(body && { body }),
        ...(query && { querystring: query }),
        ...(params && { params }),
        response: { [status]: replySchema, [otherStatus]: replySchema, '4xx': errorReply },
      },
      async onRequest(request) {
        const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
        const identity = token ? await logins.identify(token) : null;
        if (identity) identities.set(request, identity);
        else if (!open) throw new HttpError('UNAUTHORIZED');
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
        };
        return reply.send(await handler(context as unknown as Parameters<typeof handler>[0]));
      },
    });
  };
}
