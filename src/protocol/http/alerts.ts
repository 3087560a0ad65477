import * as z from 'zod/mini';
import { roomId, token } from '../fields';
import { PUSH_KINDS } from '../push';
import { successReply } from './call';
import type { Call } from './call';

const pushSettings = z.object({
  /** A browser subscribes with this as its `applicationServerKey`. */
  publicKey: z.string(),
  /** Says whether the caller's login has a subscription. */
  isSubscribed: z.boolean(),
  /** These kinds are turned off on all of the player's devices. */
  muted: z.array(z.enum(PUSH_KINDS)),
});
const onOrOff = z.object({ isOn: z.boolean() });
const key = z.string().check(z.regex(/^[\w+/-]{1,128}={0,2}$/));

export const alertCalls = {
  'GET /push/settings': {
    access: 'guest',
    summary: 'The site’s public key for Web Push, and your choices',
    reply: pushSettings,
  },
  'PUT /push/kinds/:kind': {
    access: 'guest',
    summary: 'Turn one kind of push on or off',
    params: z.object({ kind: z.enum(PUSH_KINDS) }),
    body: onOrOff,
    reply: pushSettings,
  },
  'POST /push/subscriptions': {
    access: 'guest',
    summary: 'Subscribe a browser until this login ends. An eleventh replaces the oldest',
    body: z.object({
      endpoint: z.string().check(z.maxLength(2048)),
      keys: z.object({ p256dh: key, auth: key }),
    }),
    status: 201,
    reply: successReply,
  },
  'DELETE /push/subscriptions': {
    access: 'guest',
    summary: 'End this login’s subscriptions',
    reply: successReply,
  },
  'GET /games/:roomId/nudge': {
    access: 'guest',
    summary: 'Whether you are waiting on a friend whom no push tells of their turn',
    params: z.object({ roomId }),
    reply: z.object({ isNeeded: z.boolean() }),
  },

  'GET /daily-mail': { access: 'member', summary: 'Whether you get the daily mail', reply: onOrOff },
  'PUT /daily-mail': {
    notForPupils: true,
    access: 'member',
    summary: 'Turn the daily mail on or off',
    body: onOrOff,
    reply: onOrOff,
  },
  'POST /daily-mail/unsubscribe': {
    access: 'open',
    summary: 'Turn the daily mail off with the token from one, as in RFC 8058',
    query: z.object({ token }),
    ignoresBody: true,
    reply: successReply,
  },
  'GET /daily-mail/unsubscribe': {
    access: 'open',
    summary: 'Go to the page that turns the daily mail off',
    query: z.object({ token }),
    status: 302,
    reply: z.object({}),
  },
} as const satisfies Record<string, Call>;

export type PushSettings = z.output<typeof pushSettings>;
