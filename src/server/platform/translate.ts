import { resources } from '../../locales';
import type { Language } from '../../protocol/constants';
import { createTranslator } from '../../protocol/strings';
import type { TFunction } from '../../protocol/strings';

export const translator = (language: Language): TFunction =>
  createTranslator(resources, language, 'common', (key) => key);
