import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DEFAULT_GAME, GAME_TYPES } from '../../games/catalog';
import { HOUR } from '../../protocol/constants';
import type { SiteSettings } from '../../protocol/site';
import { emailProblems } from '../../protocol/validation';
import { OperatorError } from '../operator-error';
import { cleanSetting, withEncodedLogin, withPassword } from '../setting-text';

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | null;
  redisUrl: string | null;
  publicUrl: string | null;
  confirmEmail: boolean;
  smtpUrl: string | null;
  mailFrom: { name: string; address: string } | null;
  trustProxy: number;
  allowedOrigins: string[];
  /** Pushes may be posted to these origins, as well as to the known services. */
  pushOrigins: string[];
  timeZone: string;
  /** The first day of the week is given as a number, where 0 is Sunday. */
  weekStart: number;
  graceMs: number;
  logLevel: string;
  metrics: { host: string; port: number | null };
  /** No backups are scheduled if `keep` is 0. */
  backups: { folder: string; keep: number; everyMs: number; firstAfterMs: number };
  /** These start as the environment gives them, and are replaced whenever an admin changes the site. */
  site: SiteSettings;
}

/**
 * A reader pairs a description of a valid value, for the error, with a parser that returns undefined for any other.
 */
type Reader<T> = readonly [expected: string, read: (text: string) => T | undefined];

const wholeNumber = (min: number, max: number): Reader<number> => [
  `a whole number from ${min} to ${max}`,
  (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
];

const oneOf = (choices: string[]): Reader<string> => [
  `one of ${choices.join(', ')}`,
  (text) => choices.find((choice) => choice === text.toLowerCase()),
];

const matching = (expected: string, pattern: RegExp): Reader<string> => [
  expected,
  (text) => (pattern.test(text) ? text : undefined),
];

const urlWith = (...schemes: string[]): Reader<string> => [
  `a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
  (text) =>
    URL.canParse(text) && schemes.some((scheme) => text.startsWith(`${scheme}://`)) ? text : undefined,
];

const serviceUrl = (...schemes: string[]): Reader<string> => {
  const [expected, read] = urlWith(...schemes);
  return [expected, (text) => read(withEncodedLogin(text))];
};

function readOrigin(text: string): string | undefined {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  const isBare = /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
  return isBare && !['0.0.0.0', '[::]'].includes(url.hostname) && !text.includes('*')
    ? url.origin
    : undefined;
}

const origin: Reader<string> = [
  'an origin with no path or wildcard, such as https://games.example',
  readOrigin,
];

const origins: Reader<string[]> = [
  'origins separated by commas, such as https://a.example,https://b.example',
  (text) => {
    const list = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(readOrigin);
    return list.every((item) => item !== undefined) ? list : undefined;
  },
];

const timeZone: Reader<string> = [
  'an IANA time zone, such as Africa/Cairo',
  (text) => {
    try {
      return new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone;
    } catch {
      return undefined;
    }
  },
];

const address: Reader<string> = [
  'an e-mail address',
  (text) => (emailProblems(text.toLowerCase()).length === 0 ? text : undefined),
];

const sender: Reader<NonNullable<Settings['mailFrom']>> = [
  'one address, such as Dorak <games@example.org>',
  (text) => {
    const [, name = '', address = text] = /^([^<>\r\n]*)<(.*)>$/.exec(text) ?? [];
    // This is looser than the rule for a player's address, because a local relay may want no-reply@localhost.
    const isAddress = /^[^\s<>@"',;:][^\s<>@",;:]*@([\p{L}\p{M}\p{N}_.-]+|\[[\w.:]+\])$/u.test(
      cleanSetting(address),
    );
    return isAddress ? { name: cleanSetting(name), address: cleanSetting(address) } : undefined;
  },
];

const host = matching('a host name or an IP address', /^[\w.:-]+$/);
const shortText = matching('one line of at most 40 characters', /^\P{Cc}{1,40}$/u);

/** A folder that exists with quotes or spaces around its name is used as it is, because it may hold a site's data. */
const folderOf = (text: string): string => (existsSync(text) ? text : cleanSetting(text));

/** Reads and checks every setting. An error never repeats a value, because several of them hold passwords. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  function read<T>(name: string, [expected, parse]: Reader<T>): T | null {
    const text = cleanSetting(env[name] ?? '');
    if (!text) return null;
    const value = parse(text);
    if (value === undefined) throw new OperatorError(`${name} must be ${expected}.`);
    return value;
  }

  const databaseUrl = read('DATABASE_URL', serviceUrl('postgres', 'postgresql'));
  const redisUrl = read('REDIS_URL', serviceUrl('redis', 'rediss'));
  if (redisUrl && !databaseUrl)
    throw new OperatorError('REDIS_URL needs DATABASE_URL too: servers cannot share SQLite.');
  const publicUrl = read('PUBLIC_URL', origin);
  const smtpUrl = read('SMTP_URL', serviceUrl('smtp', 'smtps'));
  if (smtpUrl && !new URL(smtpUrl).hostname && !new URL(smtpUrl).searchParams.has('service'))
    throw new OperatorError('SMTP_URL must be a URL that names the mail server.');
  const graceSeconds = read('GRACE_SECONDS', wholeNumber(1, 3600)) ?? 45;
  const name = read('SITE_NAME', shortText);
  const dataDir = resolve(folderOf(env.DATA_DIR ?? '') || 'data');
  const backupDir = folderOf(env.BACKUP_DIR ?? '');
  return {
    port: read('PORT', wholeNumber(0, 65_535)) ?? 3000,
    host: read('HOST', host) ?? '127.0.0.1',
    dataDir,
    databaseUrl: databaseUrl && withPassword(databaseUrl, cleanSetting(env.POSTGRES_PASSWORD ?? '')),
    redisUrl,
    publicUrl,
    confirmEmail: read('CONFIRM_EMAIL', oneOf(['on', 'off'])) !== 'off',
    smtpUrl,
    mailFrom: read('MAIL_FROM', sender),
    trustProxy: read('TRUST_PROXY', wholeNumber(0, 10)) ?? 0,
    allowedOrigins: read('ALLOWED_ORIGINS', origins) ?? [],
    pushOrigins: read('PUSH_ORIGINS', origins) ?? [],
    timeZone: read('TIME_ZONE', timeZone) ?? 'UTC',
    weekStart: WEEKDAYS.indexOf(read('WEEK_START', oneOf(WEEKDAYS)) ?? 'saturday'),
    graceMs: graceSeconds * 1000,
    logLevel: read('LOG_LEVEL', oneOf(LOG_LEVELS)) ?? 'info',
    metrics: {
      host: read('METRICS_HOST', host) ?? '127.0.0.1',
      port: read('METRICS_PORT', wholeNumber(1, 65_535)),
    },
    backups: {
      folder: backupDir ? resolve(backupDir) : join(dataDir, 'backups'),
      keep: read('BACKUP_KEEP', wholeNumber(0, 1000)) ?? 7,
      everyMs: (read('BACKUP_HOURS', wholeNumber(1, 744)) ?? 24) * HOUR,
      // Someone who names a folder learns at once whether it works. A short trial of the site leaves no backup.
      firstAfterMs: backupDir ? 0 : HOUR,
    },
    site: {
      name: { en: name, ar: read('SITE_NAME_AR', shortText) ?? name },
      publicUrl,
      apiUrl: read('API_URL', origin),
      socketUrl: read('SOCKET_URL', origin),
      contactEmail: read('CONTACT_EMAIL', address),
      messagingUrl: read('MESSAGING_URL', urlWith('https')),
      socialUrl: read('SOCIAL_URL', urlWith('https')),
      analyticsId: read('GA_MEASUREMENT_ID', matching('an id such as G-ABC123XYZ', /^G-[A-Z0-9]+$/i)),
      sendsMail: smtpUrl !== null,
      graceSeconds,
      allowsGuests: read('GUESTS', oneOf(['on', 'off'])) !== 'off',
      allowsStrangers: true,
      games: GAME_TYPES,
      firstGame: DEFAULT_GAME,
      brand: null,
      logo: null,
      announcement: null,
    },
  };
}
