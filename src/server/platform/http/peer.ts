// These functions work out where a request comes from. HTTP calls and socket handshakes both use them.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Settings } from '../settings';

const FORWARDING_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*|(cf-connecting|true-client)-ip)$/;

export const isLoopback = (host: string): boolean =>
  /^(localhost|(::ffff:)?127(\.\d+){3}|::1|\[::1\])$/i.test(host);

/** An IPv6 customer has a whole /64 network, so a throttle must count that network rather than one address. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '');
  if (isIP(plain) !== 6) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const prefix = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}

/**
 * Each trusted proxy appends the address that it saw to X-Forwarded-For. Entries further left come from the client,
 * and may be forged.
 */
export function clientAddress(request: IncomingMessage, { trustProxy }: Settings): string {
  const peer = request.socket.remoteAddress ?? '';
  if (trustProxy === 0) return networkOf(peer);
  const hops = String(request.headers['x-forwarded-for'] ?? '').split(',');
  const hop = hops[Math.max(0, hops.length - trustProxy)]?.trim() ?? '';
  // Some proxies add a port, or put brackets around an IPv6 address.
  const forwarded = hop.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return networkOf(isIP(forwarded) ? forwarded : peer);
}

/**
 * A request with no Origin comes from a program, and is allowed. A browser's Origin must be this site, or one that
 * the operator listed.
 */
export function isOriginAllowed({ headers }: IncomingMessage, settings: Settings): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === settings.publicUrl || settings.allowedOrigins.includes(origin))
    return true;
  const hosts = [headers.host, settings.trustProxy > 0 ? headers['x-forwarded-host'] : undefined];
  return URL.canParse(origin) && hosts.includes(new URL(origin).host);
}

/** Tells whether the caller is on the server's own machine, with no sign of a proxy or tunnel in between. */
export function isOperatorAtKeyboard({ headers, socket }: IncomingMessage, settings: Settings): boolean {
  return (
    settings.publicUrl === null &&
    settings.trustProxy === 0 &&
    isLoopback(socket.remoteAddress ?? '') &&
    isLoopback(headers.host?.replace(/:\d+$/, '') ?? '') &&
    !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))
  );
}
