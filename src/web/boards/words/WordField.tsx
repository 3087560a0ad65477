import { useRef } from 'react';
import type { ReactNode } from 'react';
import type { Language } from '../../../games/words/letters';
import { useTranslation } from '../../lib/i18n';
import { usePageKeys } from '../../lib/page-keys';
import type { Draft } from './use-draft';

interface Props {
  language: Language;
  draft: Draft;
  ownsKeyboard?: boolean;
  onEnter: () => void;
}

/**
 * This shows the word above the grid, with its letters joined. It is a real input, so that every keyboard
 * layout and screen reader can type in it.
 */
export function WordField({ language, draft, ownsKeyboard, onEnter }: Props): ReactNode {
  const { t } = useTranslation('wordsBoard');
  const input = useRef<HTMLInputElement>(null);

  usePageKeys((event) => {
    const { key, code, ctrlKey, metaKey, altKey } = event;
    const [field, target] = [input.current!, event.target as Element];
    const isElsewhere = !ownsKeyboard || target.closest('input, select, textarea, .modal, header, footer');
    if (ctrlKey || metaKey || altKey || (target !== field && isElsewhere)) return;
    // The key's code is checked too, because the لا key types two letters. Once the field has focus, the
    // browser types the key into it.
    if (/^\p{L}$/u.test(key) || code.startsWith('Key') || key === 'Backspace')
      field.focus({ preventScroll: true });
    else if (key === 'Escape') draft.trace([]);
    else if (key === 'Enter' && !target.closest('a, button')) onEnter();
  });

  return (
    <input
      ref={input}
      lang={language}
      dir={language === 'ar' ? 'rtl' : 'ltr'}
      aria-label={t('typeWord')}
      value={draft.text}
      placeholder={t('placeholder')}
      maxLength={24}
      autoComplete="off"
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="go"
      className="input h-11 min-h-11 min-w-0 px-2 text-center font-arabic text-2xl font-bold uppercase placeholder:-translate-y-0.5 placeholder:text-base placeholder:font-medium placeholder:text-muted placeholder:normal-case low:text-xl low:placeholder:text-sm"
      onChange={({ target }) => draft.type(target.value)}
    />
  );
}
