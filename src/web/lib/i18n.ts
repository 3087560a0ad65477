import { createInstance } from 'i18next';
import type { i18n, ResourceLanguage } from 'i18next';
import { useTranslation } from 'react-i18next';
import { directionOf } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';
import { I18N_OPTIONS, siteName } from '../../protocol/translations';
import { fetchWithRetry } from './http';
import { useSettings } from './site';
import { saved } from './storage';
import { stringsUrl } from './strings-url';

export function createI18n(language: Language, resources: Record<string, unknown>): i18n {
  const instance = createInstance();
  void instance.init({
    ...I18N_OPTIONS,
    lng: language,
    fallbackLng: 'en',
    resources: resources as Record<string, ResourceLanguage>,
    react: { useSuspense: false },
    parseMissingKeyHandler(key: string, fallback?: string) {
      if (fallback === undefined) console.error(`Missing translation: ${key}`);
      // A key means nothing to a reader.
      return fallback ?? '';
    },
  });
  return instance;
}

export const missingStrings = (instance: i18n, language: Language, namespaces: readonly string[]): string[] =>
  namespaces.filter((namespace) => !instance.hasResourceBundle(language, namespace));

export async function loadStrings(
  instance: i18n,
  language: Language,
  namespaces: readonly string[],
): Promise<void> {
  await Promise.all(
    missingStrings(instance, language, namespaces).map(async (namespace) => {
      const response = await fetchWithRetry(
        stringsUrl(language, namespace),
        import.meta.env.DEV ? { cache: 'no-store' } : {},
      );
      if (!response.ok) throw new Error(`Could not load ${namespace}`);
      instance.addResourceBundle(language, namespace, await response.json());
    }),
  );
}

/** The cookie lets the server send the next page in the right language. */
export function rememberLanguage(language: Language): void {
  saved.set('language', language);
  document.cookie = `language=${language}; path=/; max-age=31536000; samesite=lax${location.protocol === 'https:' ? '; secure' : ''}`;
}

/** Nothing changes until the page's strings have arrived, so a failure leaves the page whole. */
export async function switchLanguage(
  instance: i18n,
  language: Language,
  namespaces: readonly string[],
): Promise<void> {
  await loadStrings(instance, language, namespaces);
  rememberLanguage(language);
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
  await instance.changeLanguage(language);
}

export const useLanguage = (): Language => useTranslation().i18n.language as Language;

export const useSiteName = (): string => siteName(useSettings(), useLanguage());
