import type { ReactNode } from 'react';
import type { PupilsFate as Fate } from '../../protocol/http/call';
import { isolate } from '../../protocol/text';
import { useTranslation } from '../lib/i18n';

const FATES = ['release', 'erase'] as const;

/** Reads the answer from a form. With none, the server refuses to leave pupils without a teacher. */
export const fateIn = (field: (name: string) => string): Fate | undefined =>
  FATES.find((fate) => fate === field('pupils'));

/** Asks what becomes of the pupils of classes that would have no teacher. Nothing is chosen at first. */
export function PupilsFate({ classes }: { classes: { name: string }[] }): ReactNode {
  const { t } = useTranslation('layout');
  if (classes.length === 0) return null;
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-2 font-bold">
        {t('pupilsFate.question', { names: classes.map(({ name }) => isolate(name)).join(' · ') })}
      </legend>
      {FATES.map((fate) => (
        <label
          key={fate}
          className="flex min-h-11 items-center gap-3 rounded-xl p-3 text-sm inset-ring inset-ring-field"
        >
          <input type="radio" name="pupils" value={fate} className="size-5 shrink-0 accent-brand" />
          {t(`pupilsFate.${fate}`)}
        </label>
      ))}
      <p className="text-sm text-muted">{t('pupilsFate.otherwise')}</p>
    </fieldset>
  );
}
