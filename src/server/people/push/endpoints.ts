// A browser chooses the address that the server posts to, so only the known push services are accepted.
const HOSTS = [
  'fcm.googleapis.com',
  'android.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
];
const DOMAINS = ['.notify.windows.com', '.push.apple.com'];

/** `otherOrigins` are the services that the operator has added. */
export function isPushEndpoint(endpoint: string, otherOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, host, origin } = new URL(endpoint);
  // A `blob:` URL takes the origin of the address inside it, so the scheme is checked for itself.
  if (username || password || !/^https?:$/.test(protocol)) return false;
  if (otherOrigins.includes(origin)) return true;
  // The host includes any port but the usual one, and then matches nothing.
  return protocol === 'https:' && (HOSTS.includes(host) || DOMAINS.some((domain) => host.endsWith(domain)));
}
