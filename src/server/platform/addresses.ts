import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const originOf = (host: string, port: number): string =>
  new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;

/** Where a server listening on this host can be reached, best first. A wildcard is not an address. */
export function reachableOrigins(host: string, port: number): [string, ...string[]] {
  if (host !== '0.0.0.0' && host !== '::') return [originOf(host, port)];
  const [first = '127.0.0.1', ...rest] = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .sort((a, b) => Number(a.internal) - Number(b.internal))
    .map(({ address }) => address);
  return [originOf(first, port), ...rest.map((address) => originOf(address, port))];
}
