import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';
import { remember } from '../lib/choices';
import { Choices } from '../ui/Choices';

/** The language of a game's words, which need not be the page's. It is remembered. */
export function LanguageChoice({
  chosen,
  onChoose,
}: {
  chosen: Language;
  onChoose: (language: Language) => void;
}): ReactNode {
  const { t } = useTranslation('games');
  return (
    <Choices
      label={t('language.label')}
      options={LANGUAGES}
      chosen={chosen}
      show={(language) => t(`language.${language}`)}
      onChoose={(language) => (remember({ language }), onChoose(language))}
    />
  );
}
