import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../protocol/constants';
import type { Language } from '../../protocol/constants';
import { remember } from '../lib/choices';
import { Choices } from '../ui/Choices';

interface Props {
  chosen: Language;
  onChoose: (language: Language) => void;
}

const remembering = (onChoose: Props['onChoose']) => (language: Language) => {
  remember({ language });
  onChoose(language);
};

/** The language of a game's words, which need not be the page's. It is remembered. */
export function LanguageChoice({ chosen, onChoose }: Props): ReactNode {
  const { t } = useTranslation('games');
  return (
    <Choices
      label={t('language.label')}
      options={LANGUAGES}
      chosen={chosen}
      show={(language) => t(`language.${language}`)}
      onChoose={remembering(onChoose)}
    />
  );
}

/** The same choice, where there is no room for a row of its own. */
export function LanguageMenu({ chosen, onChoose, className }: Props & { className: string }): ReactNode {
  const { t } = useTranslation('games');
  const choose = remembering(onChoose);
  return (
    <select
      aria-label={t('language.label')}
      value={chosen}
      className={`input min-h-11 w-auto max-w-full px-1.5 text-sm ${className}`}
      onChange={({ target }) => choose(target.value as Language)}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language}>
          {t(`common:gameNames.words_${language}`)}
        </option>
      ))}
    </select>
  );
}
