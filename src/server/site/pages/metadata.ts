// These are the files that crawlers and phones read about the site.
import { LANGUAGES, directionOf } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import { logoPath } from '../../../protocol/logo';
import type { SiteSettings } from '../../../protocol/site';
import { offerContext, siteName } from '../../../protocol/translations';
import { translator } from '../../platform/translate';

export const robots = (origin: string): string =>
  `User-agent: *\nAllow: /\nDisallow: /api/\n\nSitemap: ${origin}/sitemap.xml\n`;

export function sitemap(origin: string, paths: string[]): string {
  const entries = paths.flatMap((path) => {
    const versions = [
      ['x-default', origin + path],
      ...LANGUAGES.map((code) => [code, `${origin}${path}?lng=${code}`]),
    ];
    const links = versions.map(
      ([code, url]) => `<xhtml:link rel="alternate" hreflang="${code}" href="${url}"/>`,
    );
    return versions.map(([, url]) => `<url><loc>${url}</loc>${links.join('')}</url>`);
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join('\n')}
</urlset>
`;
}

export function webManifest(settings: SiteSettings, language: Language): object {
  const site = siteName(settings, language);
  return {
    id: '/',
    name: site,
    short_name: site,
    description: translator(language)('layout:description', { site, context: offerContext(settings) }),
    lang: language,
    dir: directionOf(language),
    start_url: '/',
    scope: '/',
    display: 'standalone',
    background_color: '#FAF6EE',
    theme_color: '#FAF6EE',
    icons: ['any', 'maskable'].flatMap((purpose) =>
      [192, 512].map((size) => ({
        src: settings.logo ? logoPath(settings.logo, `icon-${size}.png`) : `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
}
