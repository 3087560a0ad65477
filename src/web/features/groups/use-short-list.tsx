import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';

/** Returns the start of a long list, and a button that shows the rest. Items that are `isKept` are always shown. */
export function useShortList<T>(all: T[], length: number, isKept?: (item: T) => boolean): [T[], ReactNode] {
  const { t } = useTranslation('groups');
  const [isWhole, setWhole] = useState(false);
  const short = all.filter((item, at) => at < length || isKept?.(item));
  const button = short.length < all.length && (
    <button
      type="button"
      aria-expanded={isWhole}
      className="link w-full justify-center text-sm"
      onClick={() => setWhole(!isWhole)}
    >
      {isWhole ? t('showFewer') : t('showAll', { total: all.length })}
    </button>
  );
  return [isWhole ? all : short, button];
}
