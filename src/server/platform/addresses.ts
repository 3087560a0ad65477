import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

function originOf(host: string, port: number): string {
  const hostInUrl = isIPv6(host) ? `[${host}]` : host;
  return new URL(`http://${hostInUrl}:${port}`).origin;
}

/**
 * Lists the origins at which a server listening on this host can be reached, best first. A wildcard host cannot be
 * used in a link, so the machine's own addresses are listed in its place.
 */
export function reachableOrigins(host: string, port: number): [string, ...string[]] {
  if (host !== '0.0.0.0' && host !== '::') return [originOf(host, port)];
  const [first = '127.0.0.1', ...rest] = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .sort((a, b) => Number(a.internal) - Number(b.internal))
    .map(({ address }) => address);
  return [originOf(first, port), ...rest.map((address) => originOf(address, port))];
}
