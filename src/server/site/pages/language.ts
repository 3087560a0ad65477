import type { FastifyRequest } from 'fastify';
import { isLanguage } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';

function acceptedLanguages(header = ''): string[] {
  return header
    .split(',')
    .map((item) => ({ tag: item.split(';')[0] ?? '', weight: Number(/;\s*q=([\d.]+)/.exec(item)?.[1] ?? 1) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

/** By `lng`, then the cookie, then the browser's list. A region is dropped, so `ar-EG` is Arabic. */
export function languageOf({ url, headers }: FastifyRequest): Language {
  const wishes = [
    new URLSearchParams(url.split('?')[1]).get('lng'),
    /(?:^|;\s*)language=([^;]*)/.exec(headers.cookie ?? '')?.[1],
    ...acceptedLanguages(headers['accept-language']),
  ];
  return (
    wishes
      .map(
        (tag) =>
          tag
            ?.trim()
            .toLowerCase()
            .split(/[^a-z]/)[0],
      )
      .find(isLanguage) ?? 'en'
  );
}
