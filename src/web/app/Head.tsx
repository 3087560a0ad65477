import type { ReactNode } from 'react';
import assets from 'virtual:assets';
import { LANGUAGES } from '../../protocol/constants';
import { logoPath } from '../../protocol/logo';
import type { PageRequest } from '../../protocol/site';
import { siteName } from '../../protocol/translations';
import { boot } from './boot';
import type { Meta } from './meta';
import { sourceOf } from './pages';
import { NOT_FOUND } from './routes';
import type { Route } from './routes';

export const BOOT_SCRIPT = `(${boot.toString().replace(/\n\s*/g, '')})()`;

const FIRST_FONTS = { en: /roboto-latin/, ar: /tajawal-arabic/ };

const isStyle = (file: string): boolean => file.endsWith('.css');
const filesOf = (source: string): string[] => assets[source] ?? [];

/** Only the server renders the head. */
export function Head({
  route,
  meta,
  path,
  language,
  settings,
  origin,
  preview,
}: PageRequest & { route: Route; meta: Meta }): ReactNode {
  const frame = filesOf('src/web/main.tsx');
  const [entry] = frame;
  const ofPage = [...filesOf(sourceOf(route.page)), ...filesOf(`src/web/boards/${route.gameType}/index.tsx`)];
  // Files are fetched in this order, six at a time. The small ones go first, and free their connections for the last.
  const files = new Set([
    ...frame.filter(isStyle),
    ...ofPage.filter((file) => file !== entry),
    ...frame,
    ...(route.access === 'players' || route.leadsTo ? filesOf('src/web/app/Live.tsx') : []),
    ...filesOf('src/web/app/mount.ts'),
    ...(route.leadsTo ? filesOf(sourceOf(route.leadsTo)) : []),
  ]);
  // A page that needs its scripts must not have them wait behind its fonts.
  const fonts = Object.entries(assets).flatMap(([source, urls]) =>
    route.access === 'public' && FIRST_FONTS[language].test(source) ? (urls ?? []) : [],
  );
  const isListed = route.access === 'public' && route !== NOT_FOUND;
  const { logo } = settings;
  const card = logo ? logoPath(logo, 'card.png') : `/share-${language}.png`;
  const addressIn = (code: string): string => `${origin}${path}?lng=${code}`;

  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{meta.title}</title>
      <meta name="description" content={meta.description} />
      <meta name="theme-color" content="#faf6ee" />
      <script dangerouslySetInnerHTML={{ __html: BOOT_SCRIPT }} />

      {[...files].map((href) => (
        <link key={href} rel={isStyle(href) ? 'stylesheet' : 'modulepreload'} href={href} />
      ))}
      {fonts.map((href) => (
        <link key={href} rel="preload" as="font" type="font/woff2" crossOrigin="" href={href} />
      ))}
      <script type="module" src={entry} />

      {logo ? (
        <link rel="icon" href={logoPath(logo, 'mark.png')} />
      ) : (
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
      )}
      <link rel="apple-touch-icon" href={logo ? logoPath(logo, 'icon-192.png') : '/icon-192.png'} />
      <link rel="manifest" href="/manifest.webmanifest" crossOrigin="use-credentials" />

      {isListed ? (
        <>
          <link rel="canonical" href={addressIn(language)} />
          <link rel="alternate" hrefLang="x-default" href={origin + path} />
          {LANGUAGES.map((code) => (
            <link key={code} rel="alternate" hrefLang={code} href={addressIn(code)} />
          ))}
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
      {route !== NOT_FOUND && <meta property="og:url" content={addressIn(language)} />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={siteName(settings, language)} />
      <meta property="og:title" content={preview?.title ?? meta.title} />
      <meta property="og:description" content={meta.description} />
      <meta property="og:locale" content={language === 'ar' ? 'ar_AR' : 'en_GB'} />
      <meta property="og:image" content={origin + (preview?.image ?? card)} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
    </head>
  );
}
