// Order matters: Edge also claims to be Chrome, Chrome to be Safari, and Android to be Linux.
const BROWSERS = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /Safari\//,
};
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  macOS: /Mac OS X/,
  Linux: /Linux/,
};

/** Enough for an owner to recognise a login, such as "Chrome · Android". The header itself is not kept. */
export function describeDevice(userAgent = ''): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [])
    .join(' · ');
}
