import { LANGUAGE_FOLDERS } from '../protocol/constants';
import type { Language } from '../protocol/constants';

type Namespace = Record<string, unknown>;

const files = import.meta.glob<Namespace>('./*/*.json', { eager: true, import: 'default' });

function namespacesOf(language: Language): Record<string, Namespace> {
  const prefix = `./${LANGUAGE_FOLDERS[language]}/`;
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => path.startsWith(prefix))
      .map(([path, strings]) => [path.slice(prefix.length, -'.json'.length), strings]),
  );
}

/** Every string in every language, for the server. Browsers fetch only the namespaces a page needs. */
export const resources = { en: namespacesOf('en'), ar: namespacesOf('ar') };
