import { LANGUAGE_FOLDERS } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';

export const stringsUrl = (language: Language, namespace: string): string =>
  `/i18n/languages/${LANGUAGE_FOLDERS[language]}/${namespace}.json?v=${__BUILD_ID__}`;
