import Bowser from 'bowser';

/** Real headers are far shorter. The rest is ignored, so that a huge one cannot keep the parser's patterns busy. */
const LONGEST_HEADER = 512;
/** For a browser that it does not know, Bowser returns a piece of the header, which may be any text. */
const KNOWN_BROWSERS = new Set<string | undefined>(Object.values(Bowser.BROWSER_MAP));

/** Names a device so that its owner can recognise a login, such as "Chrome · Android". The header is not stored. */
export function describeDevice(userAgent = ''): string {
  if (!userAgent) return '';
  const { browser, os } = Bowser.parse(userAgent.slice(0, LONGEST_HEADER));
  const browserName = KNOWN_BROWSERS.has(browser.name) ? browser.name : undefined;
  return [browserName, os.name].filter(Boolean).join(' · ');
}
