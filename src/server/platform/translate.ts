import { createInstance } from 'i18next';
import type { TFunction } from 'i18next';
import { resources } from '../../locales';
import type { Language } from '../../protocol/constants';
import { I18N_OPTIONS } from '../../protocol/translations';

const i18n = createInstance();
void i18n.init({ ...I18N_OPTIONS, resources, fallbackLng: 'en' });

export const translator = (language: Language): TFunction => i18n.getFixedT(language);
