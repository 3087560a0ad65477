import { createContext, use } from 'react';
import { directionOf } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';
import { createTranslator } from '../../protocol/strings';
import type { Strings, TFunction } from '../../protocol/strings';
import { siteName } from '../../protocol/translations';
import { fetchWithRetry } from './http';
import { useSettings } from './site';
import { saved } from './storage';
import { Store } from './store';
import { stringsUrl } from './strings-url';

function reportMissing(key: string): string {
  console.error(`Missing translation: ${key}`);
  // A key means nothing to a reader.
  return '';
}

/** The strings that have been loaded, and the language that is on show. */
export class I18n {
  readonly language: Store<Language>;
  private readonly translators: Record<string, TFunction> = {};

  constructor(
    language: Language,
    readonly resources: Partial<Record<Language, Strings>>,
  ) {
    this.language = new Store(language);
  }

  /** Each language and namespace keeps one function, so that effects can depend on it. */
  translator(language: Language, namespace = 'common'): TFunction {
    return (this.translators[`${language} ${namespace}`] ??= createTranslator(
      this.resources,
      language,
      namespace,
      reportMissing,
    ));
  }
}

export const I18nContext = createContext<{ i18n: I18n; language: Language } | null>(null);

/** A key with no namespace of its own is looked for in this one. */
export function useTranslation(namespace?: string): { t: TFunction; i18n: I18n } {
  const { i18n, language } = use(I18nContext)!;
  return { t: i18n.translator(language, namespace), i18n };
}

export const missingStrings = (i18n: I18n, language: Language, namespaces: readonly string[]): string[] =>
  namespaces.filter((namespace) => !i18n.resources[language]?.[namespace]);

/** Whoever asks for a file that is on its way waits for the same fetch. */
const fetching = new Map<string, Promise<unknown>>();

async function fetchStrings(url: string): Promise<unknown> {
  try {
    const response = await fetchWithRetry(url, import.meta.env.DEV ? { cache: 'no-store' } : {});
    if (!response.ok) throw new Error(`Could not load ${url}`);
    return await response.json();
  } finally {
    fetching.delete(url);
  }
}

export async function loadStrings(
  i18n: I18n,
  language: Language,
  namespaces: readonly string[],
): Promise<void> {
  await Promise.all(
    missingStrings(i18n, language, namespaces).map(async (namespace) => {
      const url = stringsUrl(language, namespace);
      if (!fetching.has(url)) fetching.set(url, fetchStrings(url));
      const strings = await fetching.get(url);
      (i18n.resources[language] ??= {})[namespace] = strings;
    }),
  );
}

/** The cookie lets the server send the next page in the right language. */
export function rememberLanguage(language: Language): void {
  saved.set('language', language);
  document.cookie = `language=${language}; path=/; max-age=31536000; samesite=lax${location.protocol === 'https:' ? '; secure' : ''}`;
}

/** The page shows these lists of namespaces besides its route's, since it learnt its game only after it opened. */
export const alsoOnShow = new Set<readonly string[]>();

/** Nothing changes until the page's strings have arrived, so a failure leaves the page whole. */
export async function switchLanguage(
  i18n: I18n,
  language: Language,
  namespaces: readonly string[],
): Promise<void> {
  await loadStrings(i18n, language, [namespaces, ...alsoOnShow].flat());
  rememberLanguage(language);
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
  i18n.language.set(language);
}

export const useLanguage = (): Language => use(I18nContext)!.language;

export const useDirection = (): string => directionOf(useLanguage());

export const useSiteName = (): string => siteName(useSettings(), useLanguage());
