import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { isLanguage } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';

/** Drops the region from a language tag, so that `ar-EG` counts as Arabic. */
function withoutRegion(tag: string): string {
  const [language = ''] = tag
    .trim()
    .toLowerCase()
    .split(/[^a-z]/);
  return language;
}

/** A page's language comes from `lng` in its URL, or else the cookie, or else the browser's `Accept-Language`. */
export function languageOf({ url, headers }: FastifyRequest): Language {
  const fromUrl = new URLSearchParams(url.split('?')[1]).get('lng') ?? '';
  const fromCookie = /(?:^|;\s*)language=([^;]*)/.exec(headers.cookie ?? '')?.[1] ?? '';
  const fromBrowser = new Negotiator({ headers }).languages();
  return [fromUrl, fromCookie, ...fromBrowser].map(withoutRegion).find(isLanguage) ?? 'en';
}
