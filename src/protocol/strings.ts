// Turns a key into text. The files are in i18next's format, and `locales.test.ts` checks that both read them alike.
import type { Language } from './constants';

/** One language's strings, by namespace. */
export type Strings = Record<string, unknown>;

export interface Values {
  /** Chooses the plural form, such as `key_few`. */
  count?: number;
  /** Chooses `key_context`, if there is one. */
  context?: string | number | null;
  defaultValue?: string;
  [blank: string]: unknown;
}

/** A key is `namespace:path.to.text`. Of several keys, the first that exists is used. */
export type TFunction = (key: string | string[], values?: Values) => string;

const pluralRules: Partial<Record<Language, Intl.PluralRules>> = {};

/** Lists the endings that a key may have, with the most exact first. */
function endingsFor(language: Language, { count, context }: Values): string[] {
  const endings = [''];
  if (typeof count === 'number')
    endings.unshift(`_${(pluralRules[language] ??= new Intl.PluralRules(language)).select(count)}`);
  if (count === 0) endings.unshift('_zero');
  return context || context === 0
    ? [...endings.map((ending) => `_${context}${ending}`), ...endings]
    : endings;
}

export function findString(strings: Strings | undefined, key: string): string | undefined {
  let found: unknown = strings;
  for (const name of key.split(/[:.]/)) found = (found as Strings | undefined)?.[name];
  return typeof found === 'string' ? found : undefined;
}

/** A blank is `{{name}}`, `{{names, list}}` or `{{names, list(type: disjunction)}}`. Nothing is escaped. */
const fillBlanks = (text: string, language: Language, values: Values): string =>
  text.replace(/\{\{(\w+)(, list.*?)?\}\}/g, (blank, name: string, list?: string) => {
    if (!(name in values)) return blank;
    if (!list) return String((values[name] as string | number | undefined) ?? '');
    const type = list.includes('disjunction') ? 'disjunction' : 'conjunction';
    return new Intl.ListFormat(language, { type }).format(values[name] as string[]);
  });

/** English stands in for a string that the language lacks. `onMissing` gives the text for one that both lack. */
export function createTranslator(
  resources: Partial<Record<Language, Strings>>,
  language: Language,
  namespace: string,
  onMissing: (key: string) => string,
): TFunction {
  return (keys, values = {}) => {
    for (const key of [keys].flat()) {
      const fullKey = key.includes(':') ? key : `${namespace}:${key}`;
      for (const source of [language, 'en'] as const) {
        for (const ending of endingsFor(source, values)) {
          const text = findString(resources[source], fullKey + ending);
          if (text !== undefined) return fillBlanks(text, language, values);
        }
      }
    }
    return values.defaultValue ?? onMissing(String(keys));
  };
}
