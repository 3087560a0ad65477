// This file encrypts a push, signs it with the site's key and posts it. The library is loaded only when it is needed.
import { LRUCache } from 'lru-cache';
import * as z from 'zod/mini';
import { HOUR, SECOND } from '../../../protocol/constants';
import type { PushPayload } from '../../../protocol/push';
import type { Core } from '../../platform/core';
import { parseJson } from '../../storage/json';
import type { Tables } from '../../storage/tables';

const TIMEOUT = 10 * SECOND;

const keysSchema = z.object({ publicKey: z.string(), privateKey: z.string() });

type Address = Pick<Tables['push_subscriptions'], 'endpoint' | 'p256dh' | 'auth'>;

export interface Push {
  payload: PushPayload;
  /** The service keeps the push this long for a device that is offline. */
  lifeMs: number;
}

export interface Delivery {
  /** `gone` means that the subscription has ended, and `failed` that another try may work. */
  outcome: 'sent' | 'gone' | 'refused' | 'failed';
  status?: number;
  retryAfterMs?: number;
}

function outcomeOf({ ok, status }: Response): Delivery['outcome'] {
  if (ok) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  // Microsoft's service says 406 where the others say 429.
  return [406, 408, 429].includes(status) || status >= 500 ? 'failed' : 'refused';
}

export class PushSender {
  private keys = { publicKey: '', privateKey: '' };
  /** A signature lasts 12 hours, and Apple asks that it be renewed at most once an hour. */
  private readonly signatures = new LRUCache<string, string>({ max: 100, ttl: 2 * HOUR });

  constructor(private readonly core: Core) {}

  get publicKey(): string {
    return this.keys.publicKey;
  }

  /** The keys are kept in the database, so that every server, and every backup, has the same ones. */
  async loadKeys(): Promise<void> {
    const { db } = this.core;
    const stored = db.read.selectFrom('facts').select('value').where('name', '=', 'push-keys');
    if (!(await stored.executeTakeFirst())) {
      const value = JSON.stringify((await import('web-push')).generateVAPIDKeys());
      await db.transaction(({ sql }) =>
        sql
          .insertInto('facts')
          .values({ name: 'push-keys', value })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      );
    }
    this.keys = parseJson(keysSchema, (await stored.executeTakeFirstOrThrow()).value);
  }

  async send({ endpoint, p256dh, auth }: Address, { payload, lifeMs }: Push): Promise<Delivery> {
    const { encrypt } = await import('web-push');
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: {
        authorization: await this.signatureFor(new URL(endpoint).origin),
        'content-encoding': 'aes128gcm',
        'content-type': 'application/octet-stream',
        ttl: String(Math.ceil(lifeMs / SECOND)),
        // A sleeping phone holds back anything less urgent, and every push here is shown to its reader.
        urgency: 'high',
      },
      body: new Uint8Array(encrypt(p256dh, auth, JSON.stringify(payload), 'aes128gcm').cipherText),
      // A redirect could lead anywhere, so it counts as a refusal.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT),
    }).catch(() => null);
    if (!response) return { outcome: 'failed' };
    await response.body?.cancel().catch(() => undefined);
    const retryAfterMs = parseInt(response.headers.get('retry-after') ?? '') * SECOND || undefined;
    return { outcome: outcomeOf(response), status: response.status, retryAfterMs };
  }

  private async signatureFor(service: string): Promise<string> {
    const known = this.signatures.get(service);
    if (known) return known;
    const { getVapidHeaders } = await import('web-push');
    const { publicKey, privateKey } = this.keys;
    const { Authorization } = getVapidHeaders(service, this.contact(), publicKey, privateKey, 'aes128gcm');
    this.signatures.set(service, Authorization);
    return Authorization;
  }

  /** A push service must be told how to reach the site's operator. */
  private contact(): string {
    const { contactEmail } = this.core.settings.site;
    const { protocol, hostname, origin } = new URL(this.core.origin());
    if (!contactEmail && protocol === 'https:') return origin;
    return `mailto:${contactEmail ?? `no-reply@${hostname}`}`;
  }
}
